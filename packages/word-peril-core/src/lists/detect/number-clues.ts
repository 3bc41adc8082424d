import type { Row } from "../grid/rows";
import { isDate, repetition, share } from "../grid/likeness";

// A longer list with a number on each row is taken for a word-frequency list.
const longest = 2000;
const rowNumber = /^[#(]?(\d{1,9})(?:\.\d\d?){0,3}[.)]?$/;

/**
 * Whether cells are row numbers, which stay close together even after sorting or deleting rows.
 * Years may be close too, so they are excluded.
 */
export function areRowNumbers(cells: readonly string[]): boolean {
  const numbers = cells.flatMap((cell) => rowNumber.exec(cell)?.[1] ?? []).map(Number);
  const [lowest, highest] = [Math.min(...numbers), Math.max(...numbers)];
  const areYears = lowest > 1001 && highest < 2100;
  return numbers.length > cells.length / 2 && highest - lowest < 3 * numbers.length && !areYears;
}

/**
 * Whether the first column's numbers are clues, as in `1066, Hastings` or `12:30, half past
 * twelve`.
 */
export function startsWithNumberClues(rows: readonly Row[]): boolean {
  if (rows.length > longest || rows.some(({ heading }) => heading)) return false;
  const cells = rows.map((row) => row.cells[0]?.slice(0, 40).normalize("NFKC").trim() ?? "");
  return (
    share(cells, (cell) => /\d/.test(cell) && !isDate(cell)) > 0.5 &&
    repetition(cells) < 0.3 &&
    !areRowNumbers(cells)
  );
}
