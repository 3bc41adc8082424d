import { capitalise } from "../text/capitalise";
import { languageOf } from "../text/languages";
import { splitTiles } from "../text/letters";
import { boardRule, defaultBoard, isBoard, type Board } from "./board";
import { bestBreaks, rowsNeeded, wordLengths } from "./line-breaks";

/** The whole board, or why the text does not fit on it. */
export type Layout =
  | { fits: true; rows: (string | null)[][] }
  | { fits: false; reason: "empty" | "word-too-long" | "too-many-rows" };

/** The board's rows, for tiles that are known to fit. */
export function placeTiles(tiles: string | readonly string[], board: Board): (string | null)[][] {
  const best = bestBreaks(wordLengths(tiles), board)!;
  const rows: (string | null)[][] = [];
  while (rows.length < board.rows) rows.push(new Array<string | null>(board.columns).fill(null));
  let { top } = best;
  let start = 0;
  for (let { breaks } = best; breaks.rest; breaks = breaks.rest) {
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

/** Lays text out on the board. A tile holds one grapheme, in capitals; null is an unused tile. Throws a `RangeError` for a board of a size that is not allowed. */
export function layoutPuzzle(text: string, options: { board?: Board; language?: string } = {}): Layout {
  const { board = defaultBoard, language } = options;
  if (!isBoard(board)) throw new RangeError(boardRule);
  const tiles = splitTiles(capitalise(text, languageOf(language)), languageOf(language));
  if (tiles.length === 0) return { fits: false, reason: "empty" };
  const needed = rowsNeeded(tiles, board);
  if (needed === Infinity) return { fits: false, reason: "word-too-long" };
  if (needed > board.rows) return { fits: false, reason: "too-many-rows" };
  return { fits: true, rows: placeTiles(tiles, board) };
}
