import { widestRow, type Board } from "./board";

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

/**
 * The fewest rows of equal width, found by filling each in turn. Infinity if a word is too wide.
 */
function plainRowsNeeded(tiles: string | readonly string[], columns: number): number {
  let rows = 1;
  for (let start = 0; tiles.length - start > columns; rows++) {
    const space = tiles.lastIndexOf(" ", start + columns);
    if (space < start) return Infinity;
    start = space + 1;
  }
  return rows;
}

export interface Breaks {
  rows: number;
  squares: number;
  /** The width of the first row. */
  width: number;
  rest?: Breaks;
}

/**
 * For each word, the best line breaks for the text from that word on. Fewest rows wins, then the
 * most even rows, then the longer first row. The first row is `columns` wide. So are the others,
 * unless `below` gives the best breaks for the rows under it.
 */
function breaksFrom(words: readonly number[], columns: number, below?: Breaks[]): Breaks[] {
  const from: Breaks[] = [];
  from[words.length] = { rows: 0, squares: 0, width: 0 };
  for (let first = words.length - 1; first >= 0; first--) {
    let width = -1;
    for (let last = first; last < words.length && (width += words[last]! + 1) <= columns; last++) {
      const rest = (below ?? from)[last + 1];
      if (!rest) continue;
      const rows = rest.rows + 1;
      const squares = rest.squares + width * width;
      const best = from[first];
      if (!best || (rows - best.rows || squares - best.squares) <= 0)
        from[first] = { rows, squares, width, rest };
    }
  }
  return from;
}

/** The best line breaks and their top row: the fewest rows, as near the middle as they fit. */
export function bestBreaks(
  words: readonly number[],
  { rows, columns, rowWidths }: Board,
): { top: number; breaks: Breaks } | undefined {
  if (!rowWidths) {
    const breaks = breaksFrom(words, columns)[0]!;
    return { top: (rows - breaks.rows) >> 1, breaks };
  }
  let best: { top: number; breaks: Breaks; cost: number } | undefined;
  let from = breaksFrom(words, 0);
  for (let top = rows - 1; top >= 0; top--) {
    const [breaks] = (from = breaksFrom(words, rowWidths[top]!, from));
    const cost = breaks ? breaks.rows * rows + Math.abs(2 * top + breaks.rows - rows) : Infinity;
    if (breaks && cost <= (best?.cost ?? cost)) best = { top, breaks, cost };
  }
  return best;
}

/**
 * The rows that the tiles need, or Infinity if a word is wider than every row. With `rowWidths` the
 * count may be too low, but it exceeds `board.rows` exactly when the tiles do not fit.
 */
export function rowsNeeded(tiles: string | readonly string[], board: Board): number {
  const needed = plainRowsNeeded(tiles, widestRow(board));
  return needed > board.rows || !board.rowWidths || bestBreaks(wordLengths(tiles), board)
    ? needed
    : board.rows + 1;
}
