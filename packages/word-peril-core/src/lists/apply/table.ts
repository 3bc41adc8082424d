import { note } from "../../text/note";
import { namesDates } from "../dates";
import { languageOfHeader, withoutNumbering } from "../grid/column-names";
import { isDate, isQuestion, isCommonCategory } from "../grid/likeness";
import type { Entry, Found, Grid, Warn } from "../entries";
import { filledCells, type Row } from "../grid/rows";
import { chosenBy, type Table, underHeadings } from "../grid/table";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { Columns, TablePlan } from "../plan";
import { warnNoClue, warnNoPuzzle } from "../missing";

function readCells(rows: Row[], header: readonly string[]): Entry[] {
  if (rows.reduce((count, { cells }) => count + cells.length, 0) > listLimits.puzzles) throw tooManyPuzzles();
  return rows.flatMap(({ cells, at, heading = "" }) =>
    cells.flatMap((text, index): Entry | [] =>
      text.trim() && !isDate(text) ? { text, clue: header[index] ?? heading, role: "heading", at } : [],
    ),
  );
}

const dateColumnOf = (
  header: readonly string[],
  { clue, puzzle, question }: Columns,
  plan: TablePlan,
): number =>
  plan.date ??
  header.findIndex((name, column) => namesDates(name) && ![clue, puzzle, question].includes(column));

export function gridOf({ rows: all, names: given }: Table, plan: TablePlan): Grid {
  const {
    above,
    hasHeader,
    parts: [first],
    choices,
  } = plan;
  const start = all.slice(0, above + 21);
  const rows = (plan.hasHeadings ? underHeadings(start) : start)
    .slice(above)
    .map(({ cells }) => cells.slice(0, 100));
  const names = given ?? (hasHeader ? (rows.shift() ?? []) : []);
  if (!first) return { names, rows, allWords: true };
  return {
    names,
    rows,
    clueColumn: (first.clue ?? -1) + 1,
    puzzleColumn: first.puzzle + 1,
    dateColumn: dateColumnOf(names, first, plan) + 1,
    choiceColumns: choices?.columns.map((column) => column + 1),
  };
}

function readRows(
  { rows, delimiter, isOrdered, columns: named }: Table,
  header: readonly string[],
  columns: Columns,
  plan: TablePlan,
  warn: Warn,
): Entry[] {
  const { clue = -1, puzzle, question = -1, figure = -1 } = columns;
  const [{ width, choices }, { language = -1 } = {}] = [plan, named];
  const date = dateColumnOf(header, columns, plan);
  const entries: Entry[] = [];
  for (const row of rows) {
    const { cells, at, heading, others, role = plan.role } = row;
    const entry: Entry = { clue: cells[clue] ?? "", text: cells[puzzle] ?? "", at };
    if (!named && entry.text === header[puzzle] && entry.clue === (header[clue] ?? "")) {
      warn(note("skipped-row/header", "The header is repeated here, so the row was skipped."), at);
      continue;
    }
    if (choices) entry.text = chosenBy(entry.text.trim(), row, header, choices) ?? entry.text;
    if (delimiter && cells.length > width) {
      // In `Phrase,ready, set, go` the spaces show that the commas belong to the last cell.
      if (cells.slice(width).every((cell) => cell.startsWith(" ")) && [puzzle, clue].includes(width - 1))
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
    // Read a row of one cell as a word with no clue, rather than a clue with no puzzle.
    const [lone = ""] = cells;
    if (cells.length === 1 && plan.isLoneWord && !isQuestion(lone) && (!delimiter || !isCommonCategory(lone)))
      Object.assign(entry, { clue: "", text: lone });
    // Where the form says that a cell is a puzzle, each game reports an empty one in its own words.
    if (!entry.text.trim() && !named) {
      warnNoPuzzle({ text: entry.clue.trim() || cells.join(" ").trim(), at }, warn);
      continue;
    }
    if (entry.clue.trim() || (named && !heading)) entry.role = role;
    else if (heading) Object.assign(entry, { clue: heading, role: "heading" });
    else if (clue >= 0 && !isOrdered) warnNoClue(entry, warn);
    if (cells[question]?.trim()) entry.question = cells[question];
    if (cells[figure]?.trim()) entry.figure = cells[figure];
    if (cells[date]?.trim()) entry.date = cells[date].trim();
    if (cells[language]) entry.language = cells[language];
    if (others && puzzle === named?.puzzle) entry.others = others;
    entries.push(entry);
  }
  return entries;
}

/**
 * The rows of each side-by-side table, as they may differ in length. A row with no puzzle goes to
 * the first table, which warns about it.
 */
function rowsOfParts(rows: Row[], parts: Columns[]): Row[][] {
  if (parts.length === 1) return [rows];
  const isIn = ({ cells }: Row, { puzzle }: Columns): boolean => Boolean(cells[puzzle]?.trim());
  const rowsOf = parts.map((part, index) =>
    rows.filter((row) => isIn(row, part) || (index === 0 && !parts.some((other) => isIn(row, other)))),
  );
  if (rowsOf.flat().length > listLimits.puzzles) throw tooManyPuzzles();
  return rowsOf;
}

export function applyTable(table: Table, plan: TablePlan, warn: Warn): Found {
  const { above, hasHeader, parts } = plan;
  const rows = plan.hasHeadings ? underHeadings(table.rows) : table.rows;
  const header = table.names ?? (hasHeader ? rows[above]!.cells : []);
  const body = rows.slice(above + Number(hasHeader));
  if (body.length > listLimits.puzzles) throw tooManyPuzzles();
  for (const row of rows.slice(1, above))
    warn(
      note("skipped-row", '"{text}" stands above the table, so it was skipped.', {
        text: filledCells(row).join(", "),
      }),
      row.at,
    );
  const found = {
    title: above > 0 ? filledCells(rows[0]!).join(" ") : undefined,
    ...(!table.names && { header: hasHeader }),
  };
  const [first] = parts;
  if (!first) return { ...found, entries: readCells(body, header) };
  const entries = rowsOfParts(body, parts).flatMap((rows, index) =>
    readRows({ ...table, rows }, header, parts[index]!, plan, warn),
  );
  if (table.columns) return { entries };
  return {
    ...found,
    entries,
    headerLanguage: languageOfHeader(withoutNumbering(header.slice(0, 100)), first.puzzle),
    clueColumn: first.clue === undefined ? undefined : first.clue + 1,
    puzzleColumn: parts.length > 1 ? undefined : first.puzzle + 1,
  };
}
