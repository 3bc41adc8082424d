import { note } from "../../text/note";
import { warnHeadings, warnNoClue, warnNoPuzzle, warnTitle } from "../assumptions";
import { languageOfHeader } from "../column-names";
import type { Entry, Found, Warn } from "../entries";
import { isDate, isQuestion, isUsualClue, repetition } from "../likeness";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { ListOptions } from "../options";
import { chooseColumns, type Columns } from "./columns";
import { findStart } from "./header";
import { sideBySide, withChosenAnswers, withoutNumbering } from "./repeated-columns";
import { filledCells, type Row } from "./rows";

export interface TableOptions extends ListOptions {
  delimiter?: string;
  /** The columns' names, where they do not come as a row. */
  names?: readonly string[];
  /** The rows are lines, split at a mark. */
  isSplit?: boolean;
  isOrdered?: boolean;
}

function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || a - b)[0]?.[0] ?? 0;
}

/** A lone cell that follows an empty line and leads full rows is their heading. */
function withoutHeadings(rows: Row[], warn: Warn): Row[] {
  const isHeading = ({ cells, at }: Row, index: number): boolean =>
    cells.length === 1 &&
    (index === 0 || rows[index - 1]!.at < at - 1) &&
    rows[index + 1]?.at === at + 1 &&
    rows[index + 1]!.cells.length > 1;
  const later = rows.find((row, index) => index > 1 && isHeading(row, index));
  if (!later) return rows;
  warnHeadings({ text: later.cells[0]!, at: later.at }, warn);
  let heading: string | undefined;
  return rows.filter((row, index) => {
    if (isHeading(row, index)) heading = row.cells[0];
    else row.heading = heading ?? row.heading;
    return !isHeading(row, index);
  });
}

function readGrid(rows: Row[], header: readonly string[], warn: Warn): Entry[] {
  warn(
    note(
      "assumed-words",
      "Each cell was read as an entry of its own. If the columns go together, choose the one that holds the puzzles.",
    ),
    rows[0]?.at ?? 1,
  );
  if (rows.reduce((count, { cells }) => count + cells.length, 0) > listLimits.puzzles) throw tooManyPuzzles();
  return rows.flatMap(({ cells, at, heading = "" }) =>
    cells.flatMap((text, index): Entry | [] =>
      text.trim() && !isDate(text) ? { text, clue: header[index] ?? heading, role: "heading", at } : [],
    ),
  );
}

function readRows(
  rows: Row[],
  header: readonly string[],
  columns: Columns,
  { delimiter, isSplit }: TableOptions,
  warn: Warn,
): Entry[] {
  const { clue = -1, puzzle, question = -1, figure = -1 } = columns;
  const width = Math.max(header.length || usualWidth(rows), puzzle + 1, clue + 1, figure + 1);
  const cluesRepeat = repetition(rows.slice(0, 2000).map(({ cells }) => cells[clue] ?? "")) >= 0.2;
  const entries: Entry[] = [];
  for (const { cells, at, heading, role = columns.role } of rows) {
    const entry: Entry = { clue: cells[clue] ?? "", text: cells[puzzle] ?? "", at };
    if (entry.text === header[puzzle] && entry.clue === (header[clue] ?? "")) {
      warn(note("skipped-row/header", "The header is repeated here, so the row was skipped."), at);
      continue;
    }
    if (cells.length > width) {
      // In `Phrase,ready, set, go` the spaces show that the commas belong to the last cell.
      if (
        delimiter &&
        cells.slice(width).every((cell) => cell.startsWith(" ")) &&
        [puzzle, clue].includes(width - 1)
      )
        entry[puzzle === width - 1 ? "text" : "clue"] = cells.slice(width - 1).join(delimiter);
      warn(
        note(
          "extra-cells",
          'This row has {count} cells and the others {width}. Its puzzle was read as "{text}"; put a cell in double quotes to keep it whole.',
          { count: cells.length, width, text: entry.text },
        ),
        at,
      );
    }
    // A word among pairs, and not a clue that lacks its puzzle.
    const [lone = ""] = cells;
    if (
      cells.length === 1 &&
      !isQuestion(lone) &&
      (isSplit || (clue === 0 && header.length === 0 && !cluesRepeat && !isUsualClue(lone)))
    )
      Object.assign(entry, { clue: "", text: lone });
    if (!entry.text.trim()) {
      warnNoPuzzle({ text: entry.clue.trim() || cells.join(" ").trim(), at }, warn);
      continue;
    }
    if (entry.clue.trim()) entry.role = role;
    else if (heading) Object.assign(entry, { clue: heading, role: "heading" });
    else if (clue >= 0) warnNoClue(entry, warn);
    if (cells[question]?.trim()) entry.question = cells[question];
    if (cells[figure]?.trim()) entry.figure = cells[figure];
    entries.push(entry);
  }
  return entries;
}

/** Reads tables that stand side by side, one after the other. One may be shorter than the rest. */
function readParts(
  rows: Row[],
  header: readonly string[],
  parts: Columns[],
  options: TableOptions,
  warn: Warn,
): Entry[] {
  warn(
    note(
      "assumed-words/columns",
      "Columns {columns} were all read as puzzles. To play only one, choose it.",
      { columns: parts.map(({ puzzle }) => puzzle + 1).join(", ") },
    ),
    rows[0]!.at,
  );
  const isIn = ({ cells }: Row, { puzzle }: Columns): boolean => Boolean(cells[puzzle]?.trim());
  // A row with no puzzle at all goes with the first part, which says so.
  const rowsOf = parts.map((part, index) =>
    rows.filter((row) => isIn(row, part) || (index === 0 && !parts.some((other) => isIn(row, other)))),
  );
  if (rowsOf.flat().length > listLimits.puzzles) throw tooManyPuzzles();
  return parts.flatMap((part, index) => readRows(rowsOf[index]!, header, part, options, warn));
}

/** Reads rows of cells, whatever they came from. */
export function readTable(all: Row[], options: TableOptions, warn: Warn): Found {
  const rows = withoutHeadings(all, warn);
  if (rows.length === 0) return { entries: [] };
  const { start, hasHeader } = options.names
    ? { start: 0, hasHeader: false }
    : findStart(rows, options, warn);
  const above = rows.slice(0, start);
  const header = options.names ?? (hasHeader ? rows[start]!.cells : []);
  const names = withoutNumbering(header.slice(0, 100));
  const body = rows.slice(start + Number(hasHeader));
  if (body.length > listLimits.puzzles) throw tooManyPuzzles();
  above.forEach((row, index) => {
    const text = filledCells(row).join(", ");
    if (index > 0)
      warn(note("skipped-row", '"{text}" stands above the table, so it was skipped.', { text }), row.at);
    else if (!hasHeader || filledCells(row).length > 1) warnTitle({ text, at: row.at }, warn);
  });
  const found = {
    title: above[0] && filledCells(above[0]).join(" "),
    ...(!options.names && { header: hasHeader }),
  };
  if (body.length === 0) return { ...found, entries: [] };

  const columns = chooseColumns(body, names, options);
  if (columns.isGrid) return { ...found, entries: readGrid(body, header, warn) };
  const { clue, puzzle, isAssumed } = columns;
  const example = body.find(({ cells }) => cells[puzzle]?.trim() && cells[clue ?? puzzle]?.trim());
  if (
    isAssumed &&
    example &&
    !(options.isSplit && body.slice(0, 2000).some(({ cells }) => isUsualClue(cells[0]!)))
  )
    warn(
      note(
        "assumed-columns",
        '"{clue}" was read as the clue and "{text}" as the puzzle, and the other rows likewise. If that is wrong, swap the columns or name them Clue and Puzzle.',
        { clue: example.cells[clue ?? -1]?.trim() ?? "", text: example.cells[puzzle]!.trim() },
      ),
      example.at,
    );
  const parts = sideBySide(names, columns, options);
  return {
    ...found,
    entries:
      parts.length > 1
        ? readParts(body, header, parts, options, warn)
        : readRows(withChosenAnswers(body, names, puzzle), header, parts[0]!, options, warn),
    headerLanguage: languageOfHeader(names, puzzle),
    clueColumn: clue === undefined ? undefined : parts[0]!.clue! + 1,
    puzzleColumn: parts.length > 1 ? undefined : puzzle + 1,
  };
}
