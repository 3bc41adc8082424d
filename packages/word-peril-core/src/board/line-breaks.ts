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

/** Filling each row in turn gives the fewest rows of one width. Infinity when a word is wider. */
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
  /** Of the first row. */
  width: number;
  rest?: Breaks;
}

/**
 * From each word on, the fewest rows, then the most even, then the longer row first. The first row has
 * this many columns, and so has every other unless `below` holds the breaks from the next row down.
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

/** The best breaks and the row that they start on: as near the middle as the fewest rows can stand. */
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

/** Infinity when a word is wider than every row. On a shaped board, exact only as to whether they fit. */
export function rowsNeeded(tiles: string | readonly string[], board: Board): number {
  const needed = plainRowsNeeded(tiles, widestRow(board));
  return needed > board.rows || !board.rowWidths || bestBreaks(wordLengths(tiles), board)
    ? needed
    : board.rows + 1;
}
