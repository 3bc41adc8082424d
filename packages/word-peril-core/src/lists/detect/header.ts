import type { Warn } from "../entries";
import { type Row, filledCells } from "../grid/rows";
import { isColumnName, isSureHeader, namesClues, withoutNumbering } from "../grid/column-names";
import { doubtHeader } from "./doubts";
import { isCommonCategory, repetition, share, wordsIn } from "../grid/likeness";

/**
 * Whether a row is a header. One known column name is not enough, because a word such as "answer"
 * may be an ordinary entry, so the row is compared with those below it.
 */
function isLikelyHeader(row: Row, below: Row[]): boolean {
  const names = filledCells(row);
  const cellsBelow = (cell: string): string[] =>
    below.map(({ cells }) => cells[row.cells.indexOf(cell)]?.trim().toUpperCase() ?? "");
  const isLikeBelow = (cell: string): boolean =>
    cellsBelow(cell).includes(cell.trim().toUpperCase()) || share(cellsBelow(cell), isCommonCategory) >= 0.5;
  if (below.length === 0) return false;
  // The row holds categories, and each column lists the puzzles for one of them.
  if (
    below.length > 1 &&
    names.filter(
      (cell) =>
        isCommonCategory(cell) &&
        /^\s*\p{Lu}/u.test(cell) &&
        !isLikeBelow(cell) &&
        repetition(cellsBelow(cell)) < 0.3,
    ).length >= Math.max(2, names.length / 2)
  )
    return true;
  // Capitalised one-word labels are a header if the cells below are in lower case, or if the first
  // label is a category with examples below it.
  const isLabel = (cell: string): boolean => /^\s*\p{Lu}\p{L}+\s*$/u.test(cell) && !isLikeBelow(cell);
  if (below.length > 1 && names.length > 1 && names.every(isLabel)) {
    if (share(below.flatMap(filledCells), (cell) => !/^\s*\p{Lu}/u.test(cell)) > 0.8) return true;
    if (
      isCommonCategory(names[0]!) &&
      !cellsBelow(names[0]!).some(isCommonCategory) &&
      repetition(cellsBelow(names[0]!)) === 0
    )
      return true;
  }
  const name = names.find(isColumnName);
  if (name === undefined || isLikeBelow(name)) return false;
  const longest = Math.max(...names.map((cell) => (isColumnName(cell) ? 0 : wordsIn(cell))));
  return namesClues(name)
    ? longest <= (names.length > 2 ? 4 : 2)
    : repetition(cellsBelow(name)) < 0.3 && (longest <= 1 || names.length > 2);
}

/**
 * Finds the table's first row, and whether it is a header. With `isSplit`, only a sure header
 * counts.
 */
export function findStart(
  rows: Row[],
  { header, isSplit, isRuled }: { header?: boolean; isSplit?: boolean; isRuled?: boolean },
  nameOf: (cell: string) => string,
  warn: Warn,
): { above: number; hasHeader: boolean } {
  if (isRuled && header !== false) return { above: 0, hasHeader: true };
  const top = rows.slice(0, 12).map(({ cells, at }) => ({ cells: cells.slice(0, 100), at }));
  const isWide = (row: Row): boolean => filledCells(row).length > 1;
  const named = top.findIndex(({ cells }) => isSureHeader(withoutNumbering(cells.map(nameOf))));
  // Below other full rows, "front, back" or "English, French" is an ordinary pair, not a header.
  const mostAbove = top[named]?.cells.map(nameOf).some(isColumnName) && !isSplit ? 3 : 0;
  if (named >= 0 && header !== false && top.slice(0, named).filter(isWide).length <= mostAbove)
    return { above: named, hasHeader: true };
  // Skip any title rows. In split lines, a single lower-case word is an entry rather than a title.
  const start = Math.max(
    0,
    top.findIndex((row) => isWide(row) || (isSplit && /^\p{Ll}+$/u.test(row.cells[0]!))),
  );
  if (header !== undefined || isSplit) return { above: start, hasHeader: header ?? false };
  const first = top[start]!;
  const hasHeader = isLikelyHeader(first, rows.slice(start + 1, start + 2001));
  if (hasHeader && filledCells(first).filter(isColumnName).length < 2)
    doubtHeader({ text: filledCells(first).join(", "), at: first.at }, warn);
  return { above: start, hasHeader };
}
