import { bestNamed, clueRank, puzzleRank } from "../column-names";
import { Refusal } from "../diagnostics";

export interface Columns {
  /** Undefined in a table with no clues. */
  clue: number | undefined;
  puzzle: number;
  /** Nothing but the order of the columns told them apart. */
  isAssumed: boolean;
}

/** The share of the filled cells that repeat an earlier one. */
export function repetition(cells: readonly string[]): number {
  const filled = cells.map((cell) => cell.trim().toUpperCase()).filter(Boolean);
  return filled.length === 0 ? 0 : 1 - new Set(filled).size / filled.length;
}

export const isQuestion = (text: string): boolean =>
  /[?;？]\s*$/.test(text) && (text.includes("?") || /[Ͱ-Ͽ？]/.test(text));

interface Column {
  index: number;
  repeats: number;
  questions: number;
  filled: number;
}

/** The columns that hold words. Those of numbers, dates or flags are neither clues nor puzzles. */
function describe(rows: readonly string[][]): Column[] {
  const step = Math.ceil(rows.length / 2000);
  const sample = rows.filter((_, index) => index % step === 0);
  const width = Math.min(100, Math.max(0, ...sample.map((cells) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((each) => each[index] ?? "").filter((cell) => cell.trim());
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !/^\s*(true|false)\s*$/i.test(cell));
    const share = (count: number): number => count / sample.length;
    return {
      index,
      repeats: repetition(cells),
      questions: share(cells.filter(isQuestion).length),
      filled: share(words.length),
    };
  }).filter(({ filled }) => filled > 0);
}

function most(columns: Column[], measure: (column: Column) => number): Column | undefined {
  return columns.reduce<Column | undefined>(
    (best, column) => (!best || measure(column) > measure(best) ? column : best),
    undefined,
  );
}

function guess(rows: readonly string[][], header: readonly string[]): Columns {
  const all = describe(rows);
  const wellFilled = all.filter(({ filled }) => filled >= 0.5);
  const columns = wellFilled.length > 1 ? wellFilled : all;
  const namedPuzzle = bestNamed(header, puzzleRank);
  const others = columns.filter(({ index }) => index !== namedPuzzle);
  let clue = bestNamed(header, clueRank);
  let isAssumed = false;
  if (clue === undefined && others.length > (namedPuzzle === undefined ? 1 : 0)) {
    const repeating = most(others, ({ repeats }) => repeats)!;
    const asking = most(others, ({ questions }) => questions)!;
    const byRepeats = others.some(({ repeats }) => repeats < repeating.repeats);
    const byQuestions = others.some(({ questions }) => questions < asking.questions);
    // A few answers that happen to repeat weigh less than a column full of questions.
    const isQuiz = byQuestions && asking.questions > 0.7 && repeating.repeats < 0.3;
    clue = (byRepeats && !isQuiz ? repeating : asking).index;
    isAssumed = others.length > 1 && !isQuiz && !(byRepeats && repeating.repeats >= 0.2);
  }
  const rest = columns.filter(({ index }) => index !== clue);
  const puzzle =
    namedPuzzle ??
    most(rest, ({ repeats, filled }) => Math.round((filled - repeats) * 2))?.index ??
    (clue === 0 ? 1 : 0);
  // A clue can be a bare number, such as a year or a sum.
  if (
    clue === undefined &&
    puzzle === 1 &&
    header.length === 0 &&
    rows.some(([first]) => /\d\s*[-+×*/=]\s*\d/.test(first!))
  )
    clue = 0;
  return { clue, puzzle, isAssumed: isAssumed || (namedPuzzle === undefined && rest.length > 1) };
}

/** Which column holds the clues and which the puzzles. `clueColumn` counts from 1; the result from 0. */
export function chooseColumns(
  rows: readonly string[][],
  header: readonly string[],
  clueColumn?: number,
): Columns {
  const guessed = guess(rows, header.slice(0, 100));
  if (clueColumn === undefined) return guessed;
  const clue = clueColumn - 1;
  if (!rows.some((cells) => cells.length > clue))
    throw new Refusal("invalid-option", `The table has no column ${clueColumn} to take the clues from.`);
  return {
    clue,
    puzzle: clue === guessed.puzzle ? (guessed.clue ?? (clue === 0 ? 1 : 0)) : guessed.puzzle,
    isAssumed: false,
  };
}
