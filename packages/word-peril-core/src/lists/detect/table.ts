import { isCalendarDate } from "../../daily/days";
import { note } from "../../text/note";
import { isRowHeading, underHeadings, type Table } from "../grid/table";
import type { Warn } from "../entries";
import { filledCells, type Row } from "../grid/rows";
import { choosesColumns, type ListOptions } from "../options";
import type { Columns, TablePlan } from "../plan";
import { hashOfTop, type Part } from "../planner";
import { choiceColumns, detectChoices, namesOfQuiz, pointerColumn } from "./choices";
import {
  isSureHeader,
  namedColumns,
  namesLanguages,
  withoutNumbering,
  withoutRemark,
} from "../grid/column-names";
import { chooseColumns, type ColumnGuess, referenceColumns } from "./columns";
import { doubtHeadings, doubtTitle, unnamedColumns, unusedColumn } from "./doubts";
import { findStart } from "./header";
import { countsRows, doubtLeftOut } from "./sure";
import { commonest, repetition, sampleOf, share } from "../grid/likeness";

/**
 * Splits a table whose header repeats the puzzle column's name into side-by-side tables. Each gets
 * its own clue column if that name repeats too.
 */
function sideBySide(
  header: readonly string[],
  columns: Columns,
  { clueColumn, puzzleColumn }: ListOptions,
): Columns[] {
  const names = header.map((name) => name.trim().toLowerCase());
  const twinsOf = (column = -1): number[] =>
    names.flatMap((name, index) => (name && name === names[column] ? index : []));
  const puzzles = twinsOf(columns.puzzle);
  if (puzzles.length < 2 || !isSureHeader(header) || (clueColumn && puzzleColumn)) return [columns];
  return puzzles
    .map((puzzle, part) => ({
      ...columns,
      puzzle,
      clue: twinsOf(columns.clue)[part] ?? columns.clue,
      question: twinsOf(columns.question)[part] ?? columns.question,
    }))
    .filter(({ puzzle }) => !puzzleColumn || puzzle === columns.puzzle);
}

/**
 * The header's names. One that is merged over the row numbers and the next column names the latter.
 */
function namesOf(header: readonly string[], body: Row[]): readonly string[] {
  const names = withoutNumbering(header);
  const spansNumbers =
    names.length > 2 &&
    !names[1]!.trim() &&
    share(body, ({ cells }) => /^\d+\.?$/.test(cells[0]!) && cells[1]?.trim()) > 0.8;
  return spansNumbers ? ["", names[0]!, ...names.slice(2)] : names;
}

function doubtColumns(
  { clue, puzzle, others = [], isGrid }: ColumnGuess,
  at: number,
  table: Table,
  hasHeader: boolean,
  warn: Warn,
): void {
  const header = table.names || hasHeader ? [] : [{ header: true }];
  if (isGrid)
    return warn(
      note("assumed-words", "Each cell was read as an entry of its own."),
      at,
      { clueColumn: 1, puzzleColumn: 2 },
      ...header,
    );
  const pairs =
    clue === undefined
      ? []
      : [
          [puzzle, clue],
          ...others
            .filter((other) => other !== clue && other !== puzzle)
            .slice(0, 2)
            .flatMap((other) => [
              [other, puzzle],
              [clue, other],
            ]),
        ];
  warn(
    unnamedColumns(),
    at,
    ...pairs.map(([clue, puzzle]) => ({ clueColumn: clue! + 1, puzzleColumn: puzzle! + 1 })),
    ...header,
    ...(table.isSplit ? [{ separator: "none" }] : []),
  );
}

const topOf = (rows: Row[], { above, hasHeader }: Pick<TablePlan, "above" | "hasHeader">): number =>
  hashOfTop(rows.slice(0, above + Number(hasHeader)).map(({ cells }) => cells));

/**
 * Whether a stored plan still fits: the rows above the entries are the same, with no new header.
 */
export function fitsTable({ rows: all, names }: Table, plan: TablePlan, { options }: Part): boolean {
  const rows = plan.hasHeadings ? underHeadings(all) : all;
  const hasNewHeader =
    !plan.hasHeader && !names && options.header !== false && isSureHeader(rows[0]?.cells.slice(0, 100) ?? []);
  return plan.top === topOf(rows, plan) && !hasNewHeader;
}

/** The plan for a table whose form names its columns. It guesses nothing, and so is not stored. */
export function planOfForm(
  { rows, names = [], columns, groupColumn = -1, isFixed }: Table,
  { planner, options, warn }: Part,
): TablePlan {
  const { role, date = -1, language = -1, ...part } = columns!;
  if (!isFixed && !planner.isKept) doubtLeftOut(sampleOf(rows), names, [part], [language, groupColumn], warn);
  const lead = { above: 0, hasHeader: false, top: 0, hasHeadings: false };
  const { dateColumn = date + 1 } = isFixed ? {} : options;
  return { ...lead, parts: [part], role, date: dateColumn - 1, width: names.length, isLoneWord: false };
}

export function detectTable(table: Table, part: Part): TablePlan {
  const [{ options, warn }, { groupColumn = -1 }] = [part, table];
  const heading =
    options.clueColumn === 0
      ? undefined
      : table.rows.find((_, index) => index > 1 && isRowHeading(table.rows, index));
  if (heading) doubtHeadings({ text: heading.cells[0]!, at: heading.at }, warn);
  const rows = heading ? underHeadings(table.rows) : table.rows;
  const nameOf = part.planner.isVersion1 ? String : withoutRemark;
  const start = table.names
    ? { above: 0, hasHeader: false }
    : findStart(rows, { ...table, header: options.header }, nameOf, warn);
  const { above, hasHeader } = start;
  if (above > 0 && (!hasHeader || filledCells(rows[0]!).length > 1))
    doubtTitle({ text: filledCells(rows[0]!).join(", "), at: rows[0]!.at }, warn);
  const body = rows.slice(above + Number(hasHeader));
  const plan = { ...start, top: topOf(rows, start), hasHeadings: heading !== undefined };
  // An empty table shows no columns. `top: 0` makes sure that it is detected again next time.
  if (body.length === 0) return { ...plan, top: 0, width: 0, parts: [], isLoneWord: false };

  const sample = sampleOf(body);
  const header = table.names ?? (hasHeader ? rows[above]!.cells : []);
  const names =
    header.length > 0 ? namesOf(header.slice(0, 100).map(nameOf), sample) : (namesOfQuiz(sample) ?? []);
  const hasAnswers = namedColumns(names).puzzle !== undefined;
  const offered = options.choiceColumns?.map((column) => column - 1) ?? choiceColumns(names);
  const references = part.planner.isVersion1 ? [] : referenceColumns(sample, names);
  const chosen = chooseColumns(body, names, { ...options, isOrdered: table.isOrdered }, [
    ...(hasAnswers ? offered : []),
    groupColumn,
    ...references,
  ]);
  // If no column is named as the answer, look for one with the letter or number of the right
  // choice.
  const pointer = hasAnswers || options.puzzleColumn ? undefined : pointerColumn(sample, offered);
  const asking = [...Array(names.length).keys()].find(
    (column) =>
      column !== pointer &&
      ![...offered, ...references].includes(column) &&
      sample.some(({ cells }) => /\p{L}/u.test(cells[column] ?? "")),
  );
  const guess: ColumnGuess = options.allWords
    ? { puzzle: 0, isGrid: true, isClear: true }
    : pointer === undefined
      ? chosen
      : { clue: options.clueColumn ? options.clueColumn - 1 : asking, puzzle: pointer };
  // When unsure, use the same column order as the first two-column table with no header.
  const earlier = Object.values(part.planner.plan.table ?? {}).find(
    ({ hasHeader, parts, width }) => !hasHeader && width === 2 && parts.length === 1,
  )?.parts[0];
  if (
    earlier &&
    !part.planner.isVersion1 &&
    !guess.isClear &&
    header.length === 0 &&
    guess.clue === earlier.puzzle &&
    guess.puzzle === earlier.clue
  )
    Object.assign(guess, { clue: earlier.clue, puzzle: earlier.puzzle, role: undefined });
  const { clue, puzzle, question, figure, role } = guess;
  const { at } = body[0]!;
  const days =
    header.length > 0 || guess.isGrid || part.planner.isVersion1
      ? -1
      : sample[0]!.cells.findIndex(
          (_, column) =>
            column !== clue &&
            column !== puzzle &&
            sample.every(({ cells }) => isCalendarDate(cells[column]?.trim() ?? "")),
        );
  if (days >= 0 && options.dateColumn === undefined)
    warn(
      note("assumed-days", "Column {column} was read as each entry's day in a daily game.", {
        column: days + 1,
      }),
      at,
      { dateColumn: 0 },
    );
  const isChosen = choosesColumns(options);
  const isNamed = isChosen || table.isOrdered || (header.length > 0 && (hasAnswers || namesLanguages(names)));
  const isCounting = !isChosen && clue !== undefined && countsRows(sample, clue);
  if (!guess.isClear || isCounting || (!isNamed && clue !== undefined))
    doubtColumns(guess, at, table, hasHeader, warn);
  // A long list with a number on each row is a word-frequency list, so ignore the numbers.
  const parts = guess.isGrid
    ? []
    : sideBySide(names, { clue, puzzle, question, figure: body.length < 5000 ? figure : undefined }, options);
  if (parts.length > 1) {
    const each = parts.map(({ puzzle }) => ({ puzzleColumn: puzzle + 1 }));
    const columns = each.map(({ puzzleColumn }) => puzzleColumn).join(", ");
    warn(
      note("assumed-words/columns", "Columns {columns} were all read as puzzles.", { columns }),
      at,
      ...each,
    );
  }
  if (!isChosen && guess.isClear && !guess.isGrid)
    doubtLeftOut(sample, names, parts, [days, groupColumn, ...offered], warn);
  // Programs count from 0, and people from 1.
  const firstChoice = table.isData || /index/i.test(names[puzzle] ?? "") ? 0 : 1;
  const choices =
    parts.length === 1 ? detectChoices(sample, names, offered, puzzle, firstChoice, part) : undefined;
  // A quiz's answers may make no sense under its categories alone.
  if (question !== undefined && offered.length > 1)
    warn(unusedColumn(question), at, { clueColumn: question + 1, puzzleColumn: puzzle + 1 });
  const widthOf = ({ cells, width = cells.length }: Row): number => width;
  return {
    ...plan,
    parts,
    role,
    date: options.dateColumn === undefined ? (days < 0 ? undefined : days) : options.dateColumn - 1,
    width: Math.max(
      hasHeader ? widthOf(rows[above]!) : header.length || commonest(sample.map(widthOf)),
      puzzle + 1,
      (clue ?? 0) + 1,
      (figure ?? 0) + 1,
    ),
    choices,
    isLoneWord:
      Boolean(table.isSplit) ||
      (clue === 0 && header.length === 0 && repetition(sample.map(({ cells }) => cells[0]!)) < 0.2),
  };
}
