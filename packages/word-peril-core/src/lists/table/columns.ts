import { defaultBoard } from "../../board/board";
import { findMisfit } from "../../board/playable";
import { note } from "../../text/note";
import { kindOf, namedColumns } from "../column-names";
import { Refusal } from "../diagnostics";
import type { ListEntry } from "../entries";
import {
  isDate,
  isQuestion,
  isSum,
  isTermAndMeaning,
  isUsualClue,
  repetition,
  share,
  wordsIn,
} from "../likeness";
import type { ListOptions } from "../options";
import { startsWithNumberClues } from "./number-clues";
import type { Row } from "./rows";

/** Columns count from 0 here. */
export interface Columns {
  /** Undefined in a table with no clues. */
  clue?: number;
  puzzle: number;
  question?: number;
  figure?: number;
  role?: ListEntry["role"];
  /** Nothing but the order of the columns told them apart. */
  isAssumed?: boolean;
  /** Every cell is an entry of its own. */
  isGrid?: boolean;
}

/** Each measure is a share of the column's filled cells, but `words` is one of the rows. */
interface Column {
  index: number;
  cells: string[];
  words: number;
  repeats: number;
  questions: number;
  misfits: number;
}

const isBoolean = (cell: string): boolean => /^(true|false)$/i.test(cell);

function describe(rows: readonly Row[]): Column[] {
  const width = Math.min(100, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row.cells[index]?.slice(0, 400).trim() ?? "").filter(Boolean);
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !isBoolean(cell) && !isDate(cell));
    return {
      index,
      cells,
      words: words.length / rows.length,
      repeats: repetition(cells),
      questions: share(cells, isQuestion),
      misfits: share(cells, (cell) => findMisfit(cell, cell.replace(/\s+/g, " "), defaultBoard)),
    };
  }).filter(({ cells }) => cells.length > 0 && share(cells, isDate) < 0.5);
}

function most(columns: Column[], measure: (column: Column) => number): Column {
  return columns.reduce((best, column) => (measure(column) > measure(best) ? column : best));
}

/** Of several columns of words: the one that repeats, else asks, else does not fit the board, else the first. */
function guessClue(columns: Column[], rows: readonly Row[]): Omit<Columns, "puzzle"> {
  const repeating = most(columns, ({ repeats }) => repeats);
  const asking = most(columns, ({ questions }) => questions);
  const long = most(columns, ({ misfits }) => misfits);
  const byRepeats = columns.some(({ repeats }) => repeats < repeating.repeats);
  // A few answers that happen to repeat weigh less than a column full of questions or of definitions.
  if (byRepeats && repeating.repeats >= 0.3) {
    // Answers repeat too (yes and no, der and die), and they stand after what they answer.
    const mayBeAnswers = repeating !== columns[0] && !repeating.cells.some(isUsualClue);
    const isQuiz = mayBeAnswers && asking.index < repeating.index && asking.questions > 0.7;
    return { clue: (isQuiz ? asking : repeating).index, isAssumed: mayBeAnswers };
  }
  if (asking.questions > 0.7 && columns.some(({ questions }) => questions < asking.questions))
    return { clue: asking.index };
  if (long.misfits > 0.5 && columns.some(({ misfits }) => misfits < 0.5))
    return { clue: long.index, role: "meaning" };
  if (byRepeats) return { clue: repeating.index, isAssumed: repeating.repeats < 0.2 };
  const [first, second] = columns as [Column, Column];
  // A heading has said what the clue column would, so a word and its meaning are left.
  const areMeanings =
    !first.cells.some(isUsualClue) &&
    share(
      rows,
      ({ cells, heading }) =>
        heading && isTermAndMeaning(cells[first.index] ?? "", cells[second.index] ?? ""),
    ) > 0.5;
  return areMeanings
    ? { clue: second.index, role: "meaning", isAssumed: true }
    : { clue: asking.index, isAssumed: true };
}

/** Beside a column of numbers: sums or questions and their answers, else a text with a figure of its own. */
function besideNumbers(all: Column[], worded: Column | undefined): Columns {
  const first = worded ?? all.find(({ cells }) => cells.some(isSum)) ?? all[0];
  const next = all.find(({ index }) => first && index > first.index);
  if (!first) return { puzzle: 0 };
  const sums = all.find(({ index, cells }) => index < first.index && share(cells, isSum) >= 0.5);
  if (sums) return { clue: sums.index, puzzle: first.index };
  const isTrueOrFalse = next?.cells.every(isBoolean) && share(first.cells, (cell) => wordsIn(cell) > 2) > 0.5;
  if (isTrueOrFalse && all.length === 2) return { clue: first.index, puzzle: next!.index, isAssumed: true };
  if (next && (!worded || first.questions > 0.5 || share(first.cells, isSum) >= 0.5))
    return { clue: first.index, puzzle: next.index };
  return { puzzle: first.index, figure: next?.index };
}

function guess(rows: readonly Row[], header: readonly string[]): Columns {
  const all = describe(rows);
  const wellFilled = all.filter(({ words }) => words >= 0.5);
  const columns =
    wellFilled.length > 1
      ? wellFilled
      : all.filter(({ cells, words }) => words * rows.length >= cells.length / 3);
  const named = namedColumns(header);
  const isAsking = (index = -1): boolean =>
    all.some(
      (column) =>
        column.index === index &&
        (column.questions > 0.5 || column.misfits > 0.5 || share(column.cells, isSum) > 0.5),
    );
  // A card's front may be its question.
  if (
    kindOf(header[named.puzzle ?? -1]) === "front" &&
    named.clue !== undefined &&
    isAsking(named.puzzle) &&
    !isAsking(named.clue)
  )
    return { clue: named.puzzle, puzzle: named.clue };
  if (named.puzzle !== undefined) {
    const others = columns.filter(({ index }) => index !== named.puzzle);
    const clue =
      named.clue !== undefined
        ? {}
        : others.length > 1
          ? guessClue(others, rows)
          : { clue: others[0]?.index };
    return { ...named, ...clue, puzzle: named.puzzle };
  }
  if (named.clue === undefined && columns.length < 2) return besideNumbers(all, columns[0]);
  const areWords = ({ cells, repeats, questions }: Column): boolean =>
    repeats < 0.2 &&
    questions === 0 &&
    share(cells, (cell) => wordsIn(cell) <= 2) > 0.8 &&
    share(cells, isUsualClue) < 0.5;
  const areHeadings = share(header, isUsualClue) >= 0.5;
  if (
    named.clue === undefined &&
    (areHeadings || (columns.length > 2 && columns.every(areWords) && !header.some(kindOf)))
  )
    return { puzzle: 0, isGrid: true };
  const found = named.clue === undefined ? guessClue(columns, rows) : named;
  const rest = columns.filter(({ index }) => index !== found.clue);
  const puzzle =
    rest.length > 0
      ? most(rest, ({ repeats, words }) => Math.round((words - repeats) * 2)).index
      : Number(found.clue === 0);
  return { ...found, puzzle, isAssumed: ("isAssumed" in found && found.isAssumed) || rest.length > 1 };
}

/** Which column holds the clues and which the puzzles. With `isOrdered`, the clues are known to come first. */
export function chooseColumns(
  rows: readonly Row[],
  header: readonly string[],
  { clueColumn, puzzleColumn, isOrdered }: ListOptions & { isOrdered?: boolean },
): Columns {
  const step = Math.ceil(rows.length / 2000);
  const guessed: Columns = isOrdered
    ? { clue: 0, puzzle: 1 }
    : guess(
        rows.filter((_, index) => index % step === 0),
        header.slice(0, 100),
      );
  if (
    header.length === 0 &&
    guessed.clue === undefined &&
    guessed.puzzle === 1 &&
    startsWithNumberClues(rows)
  )
    Object.assign(guessed, { clue: 0, isAssumed: true });
  if (clueColumn === undefined && puzzleColumn === undefined) return guessed;
  for (const column of [clueColumn, puzzleColumn])
    if (column && !rows.some(({ cells }) => cells.length >= column))
      throw new Refusal(note("invalid-option/column", "The table has no column {column}.", { column }));
  // A column that is given the other's part takes its place.
  const puzzle = puzzleColumn
    ? puzzleColumn - 1
    : clueColumn! - 1 === guessed.puzzle
      ? (guessed.clue ?? Number(guessed.puzzle === 0))
      : guessed.puzzle;
  const clue =
    clueColumn === 0
      ? undefined
      : clueColumn
        ? clueColumn - 1
        : puzzle === guessed.clue
          ? guessed.puzzle
          : guessed.clue;
  return { clue, puzzle, role: clue === guessed.clue ? guessed.role : undefined };
}
