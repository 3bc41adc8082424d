import { quote } from "../../text/quote";
import { warnNoClue, warnReadAs } from "../assumptions";
import { clueRank, isColumnName, puzzleRank } from "../column-names";
import type { Entry, Found, Warn } from "../entries";
import { listLimits, tooManyPuzzles } from "../limits";
import { chooseColumns, repetition } from "./columns";
import type { Row } from "./rows";

const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

/** PHRASE and WORD are usual clues too, and then their column repeats or the row holds a real puzzle. */
function isLoneNameAHeader(row: Row, below: Row[]): boolean {
  const column = row.cells.findIndex(isColumnName);
  if (column < 0) return false;
  const name = row.cells[column]!.trim();
  const cellsBelow = below.slice(0, 2000).map(({ cells }) => cells[column] ?? "");
  if (below.length === 0 || cellsBelow.some((cell) => cell.trim().toUpperCase() === name.toUpperCase()))
    return false;
  if (clueRank(name) !== undefined) return true;
  return (
    repetition(cellsBelow) < 0.3 &&
    !row.cells.some((cell) => cell.trim().includes(" ") && !isColumnName(cell) && row.cells.length === 2)
  );
}

/** Where the table begins, and whether that row is a header. */
function findStart(rows: Row[], warn: Warn): { start: number; hasHeader: boolean } {
  const top = rows.slice(0, 12).map(({ cells, at }) => ({ cells: cells.slice(0, 100), at }));
  const named = top.findIndex(
    ({ cells }) =>
      cells.some((cell) => clueRank(cell) !== undefined) &&
      cells.some((cell) => puzzleRank(cell) !== undefined),
  );
  if (named >= 0 && top.slice(0, named).filter((row) => filledCells(row).length > 1).length <= 3)
    return { start: named, hasHeader: true };
  const start = Math.max(
    0,
    top.findIndex((row) => filledCells(row).length > 1),
  );
  const first = top[start]!;
  const hasHeader = isLoneNameAHeader(first, rows.slice(start + 1, start + 2001));
  if (hasHeader && filledCells(first).filter(isColumnName).length < 2)
    warnReadAs("header", { text: filledCells(first).join(", "), at: first.at }, warn);
  return { start, hasHeader };
}

function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || a - b)[0]?.[0] ?? 0;
}

/** Reads rows of cells, from a CSV file or from JSON. With `hasNames`, the first row is a header whatever it says. */
export function readTable(
  rows: Row[],
  warn: Warn,
  options: { clueColumn?: number; delimiter?: string; hasNames?: boolean },
): Found {
  if (rows.length === 0) return { entries: [] };
  const { start, hasHeader } = options.hasNames ? { start: 0, hasHeader: true } : findStart(rows, warn);
  const above = rows.slice(0, start);
  const header = hasHeader ? rows[start]!.cells : [];
  const body = rows.slice(start + (hasHeader ? 1 : 0));
  if (body.length > listLimits.puzzles) throw tooManyPuzzles();
  above.forEach((row, index) => {
    const text = filledCells(row).join(", ");
    if (index > 0) warn("skipped-row", `${quote(text)} stands above the table, so it was skipped.`, row.at);
    else if (!hasHeader || filledCells(row).length > 1) warnReadAs("title", { text, at: row.at }, warn);
  });

  const { clue, puzzle, isAssumed } = chooseColumns(
    body.map(({ cells }) => cells),
    header,
    options.clueColumn,
  );
  if (isAssumed && body[0]) {
    const clues = clue === undefined ? "" : `Column ${clue + 1} was read as the clues. `;
    warn(
      "assumed-columns",
      `${clues}Column ${puzzle + 1} was read as the puzzles. If that is wrong, swap the columns or name them Clue and Puzzle.`,
      body[0].at,
    );
  }
  const width = Math.max(header.length || usualWidth(body), puzzle + 1, (clue ?? 0) + 1);
  const entries: Entry[] = [];
  for (const row of body) {
    const { cells, at } = row;
    const entry = { clue: cells[clue ?? -1] ?? "", text: cells[puzzle] ?? "", at };
    if (hasHeader && entry.text === header[puzzle] && entry.clue === (header[clue ?? -1] ?? "")) {
      warn("skipped-row", "The header is repeated here, so the row was skipped.", at);
      continue;
    }
    if (cells.length > width) {
      // In `Phrase,ready, set, go` the spaces show that the commas belong to the phrase.
      const isPhrase =
        options.delimiter && puzzle === width - 1 && cells.slice(width).every((cell) => cell.startsWith(" "));
      if (isPhrase) entry.text = cells.slice(puzzle).join(options.delimiter);
      warn(
        "extra-cells",
        `This row has ${cells.length} cells and the others ${width}. Its puzzle was read as ${quote(entry.text)}; put a cell in double quotes to keep it whole.`,
        at,
      );
    }
    if (!entry.text.trim() && entry.clue.trim())
      warn("missing-puzzle", `${quote(entry.clue)} has no puzzle beside it, so the row was left out.`, at);
    else {
      if (clue !== undefined && !entry.clue.trim() && entry.text.trim()) warnNoClue(entry, warn);
      entries.push(entry);
    }
  }
  return {
    entries,
    title: above[0] && filledCells(above[0]).join(" "),
    ...(clue !== undefined && { clueColumn: clue + 1, puzzleColumn: puzzle + 1 }),
  };
}
