import { capitalise } from "../text/capitalise";
import { languageOf } from "../text/languages";
import { splitTiles } from "../text/letters";
import { isWhole } from "../type-guards";

/** The size of the board, in tiles. */
export interface Board {
  rows: number;
  columns: number;
}

/** The whole board, or why the text does not fit on it. */
export type Layout =
  | { fits: true; rows: (string | null)[][] }
  | { fits: false; reason: "empty" | "word-too-long" | "too-many-rows" };

export const defaultBoard: Board = Object.freeze({ rows: 4, columns: 14 });
export const boardRule = "A board's rows and columns must be whole numbers from 1 to 200.";

export function isBoard(value: unknown): value is Board {
  const board = value as Board | undefined;
  return [board?.rows, board?.columns].every((side) => isWhole(side, 1, 200));
}

export function wordLengths(tiles: string | readonly string[]): number[] {
  const lengths: number[] = [];
  for (let start = 0; start < tiles.length;) {
    const space = tiles.indexOf(" ", start);
    const end = space < 0 ? tiles.length : space;
    lengths.push(end - start);
    start = end + 1;
  }
  return lengths;
}

/** Filling each row in turn gives the fewest rows. Infinity when a word is wider than the board. */
export function rowsNeeded(words: readonly number[], columns: number): number {
  let rows = 0;
  let free = 0;
  for (const length of words) {
    if (length > columns) return Infinity;
    if (length < free) free -= length + 1;
    else {
      rows++;
      free = columns - length;
    }
  }
  return rows;
}

interface Breaks {
  rows: number;
  squares: number;
  /** Of the first row. */
  width: number;
  rest?: Breaks;
}

/** The fewest rows, then the most even, then the longer row first. */
function bestBreaks(words: readonly number[], columns: number): Breaks {
  const from: Breaks[] = [];
  from[words.length] = { rows: 0, squares: 0, width: 0 };
  for (let first = words.length - 1; first >= 0; first--) {
    let width = -1;
    for (let last = first; last < words.length && (width += words[last]! + 1) <= columns; last++) {
      const rest = from[last + 1]!;
      const rows = rest.rows + 1;
      const squares = rest.squares + width * width;
      const best = from[first];
      if (!best || (rows - best.rows || squares - best.squares) <= 0) {
        from[first] = { rows, squares, width, rest };
      }
    }
  }
  return from[0]!;
}

/** The board's rows, for tiles that are known to fit. */
export function placeTiles(tiles: string | readonly string[], board: Board): (string | null)[][] {
  const best = bestBreaks(wordLengths(tiles), board.columns);
  const rows: (string | null)[][] = [];
  while (rows.length < board.rows) rows.push(new Array<string | null>(board.columns).fill(null));
  let top = (board.rows - best.rows) >> 1;
  let start = 0;
  for (let breaks = best; breaks.rest; breaks = breaks.rest) {
    const row = rows[top++]!;
    const left = (board.columns - breaks.width) >> 1;
    for (let index = 0; index < breaks.width; index++) {
      const tile = tiles[start + index]!;
      if (tile !== " ") row[left + index] = tile;
    }
    start += breaks.width + 1;
  }
  return rows;
}

/** Lays text out on the board. A tile holds one grapheme, in capitals; null is an unused tile. */
export function layoutPuzzle(text: string, options: { board?: Board; language?: string } = {}): Layout {
  const { board = defaultBoard, language } = options;
  if (!isBoard(board)) throw new RangeError(boardRule);
  const tiles = splitTiles(capitalise(text, languageOf(language)));
  const needed = rowsNeeded(wordLengths(tiles), board.columns);
  if (needed === 0) return { fits: false, reason: "empty" };
  if (needed === Infinity) return { fits: false, reason: "word-too-long" };
  if (needed > board.rows) return { fits: false, reason: "too-many-rows" };
  return { fits: true, rows: placeTiles(tiles, board) };
}
