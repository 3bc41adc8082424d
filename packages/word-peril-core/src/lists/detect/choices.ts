import { note } from "../../text/note";
import { chosenBy, severalChoices } from "../grid/table";
import type { Row } from "../grid/rows";
import type { TablePlan } from "../plan";
import type { Part } from "../planner";
import { unnamedColumns } from "./doubts";
import { isQuestion, share } from "../grid/likeness";

const isPointer = (cell = ""): boolean => /^[a-h0-8]$/i.test(cell.trim());

/**
 * Makes up column names for a quiz with no header: a question, its choices, and the letter or
 * number of the right one.
 */
export function namesOfQuiz(rows: readonly Row[]): string[] | undefined {
  const width = rows[0]!.cells.length;
  const isQuiz = ({ cells }: Row): boolean =>
    cells.length === width && isQuestion(cells[0]!) && isPointer(cells.at(-1));
  return width > 3 && width < 11 && share(rows, isQuiz) > 0.7
    ? ["Question", ...Array.from({ length: width - 2 }, (_, index) => `Option ${index + 1}`), "Answer"]
    : undefined;
}

/** The columns named A, B and C, or "Option 1" and on. */
export function choiceColumns(names: readonly string[]): number[] {
  const columns = names.flatMap((name, index) =>
    /(?:^|[ _])[a-h]$|\p{Ll}[A-H]$|(?<!\d)[1-8]$/u.test(name.trim().replace(/(?:^|[ _])[A-H]$/, " a"))
      ? index
      : [],
  );
  return columns.length > 1 ? columns : [];
}

/** The column that holds the right choice, or its letter or number. */
export function pointerColumn(rows: readonly Row[], choices: readonly number[]): number | undefined {
  const points = ({ cells }: Row, index: number): boolean =>
    isPointer(cells[index]) || choices.some((choice) => cells[index] && cells[choice] === cells[index]);
  const column = rows[0]!.cells
    .slice(0, 100)
    .findLastIndex((_, index) => !choices.includes(index) && share(rows, (row) => points(row, index)) > 0.9);
  return choices.length > 1 && column > 0 ? column : undefined;
}

/**
 * Detects answers that are the letters or numbers of choices. `usual` is the number of the first
 * choice when both 0 and 1 would fit.
 */
export function detectChoices(
  all: readonly Row[],
  names: readonly string[],
  offered: readonly number[],
  puzzle: number,
  usual: 0 | 1,
  { planner, options, warn }: Part,
): TablePlan["choices"] {
  const columns = offered.filter((column) => column !== puzzle);
  // "Option 2" is the second choice wherever it stands.
  const labelOf = (column: number): number => parseInt(names[column]?.trim().at(-1) ?? "", 36);
  const labelled = choiceColumns(names);
  if (!planner.isVersion1 && columns.every((column) => labelled.includes(column)))
    columns.sort((a, b) => labelOf(a) - labelOf(b));
  const answerOf = ({ cells }: Row): string => cells[puzzle]?.trim() ?? "";
  // A template's unused rows say nothing about its answers.
  const rows = planner.isVersion1 ? all : all.filter(answerOf);
  const hasSeveral = !planner.isVersion1 && rows.some((row) => severalChoices.test(answerOf(row)));
  const isPacked = options.choiceColumns?.length === 1;
  // If every answer equals one of its choices, it is the answer itself, as "2" is for "1 + 1".
  if (rows.every((row) => columns.some((column) => row.cells[column]?.trim() === answerOf(row))))
    return undefined;
  const [fromZero = 0, fromOne = 0] = [0, 1].map((from) =>
    share(rows, (row) => chosenBy(answerOf(row), row, names, { columns, from, hasSeveral, isPacked })),
  );
  if (Math.max(fromZero, fromOne) <= (options.choiceColumns?.length ? 0 : 0.5)) {
    // Where only some answers could point at a choice, they may all be misread.
    if (Math.max(fromZero, fromOne) > 0.2 && !options.choiceColumns)
      warn(unnamedColumns(), rows[0]!.at, { choiceColumns: columns.map((column) => column + 1) });
    return undefined;
  }
  const from = options.countFrom ?? (fromZero === fromOne ? usual : Number(fromOne > fromZero));
  if (
    options.countFrom === undefined &&
    fromZero === fromOne &&
    rows.some((row) => /^\d$/.test(answerOf(row)))
  )
    warn(note("assumed-numbering", "The choices were counted from {from}.", { from }), rows[0]!.at, {
      countFrom: from ? 0 : 1,
    });
  const isLabelled = ({ cells }: Row): boolean =>
    /^[aA1][.)] /.test(cells[columns[0]!] ?? "") && /^[bB2][.)] /.test(cells[columns[1]!] ?? "");
  return {
    columns,
    from,
    ...(hasSeveral && { hasSeveral }),
    ...(isPacked && { isPacked }),
    ...(!planner.isVersion1 && share(rows, isLabelled) > 0.7 && { hasLabels: true }),
  };
}
