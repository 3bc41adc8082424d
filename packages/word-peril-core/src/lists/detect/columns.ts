import { defaultBoard } from "../../board/board";
import { findMisfit } from "../../board/playable";
import { note } from "../../text/note";
import { isEmoji } from "../../text/pictures";
import { unsupportedScript } from "../../text/scripts";
import { blanked } from "../grid/cell-text";
import { Refusal } from "../diagnostics";
import type { ListEntry } from "../entries";
import type { Row } from "../grid/rows";
import { choosesColumns, type ListOptions } from "../options";
import type { Columns } from "../plan";
import { kindOf, languageNamed, namedColumns, namesLanguages } from "../grid/column-names";
import {
  isDate,
  isQuestion,
  isSum,
  isTermAndMeaning,
  isCommonCategory,
  repetition,
  sampleOf,
  share,
  wordsIn,
} from "../grid/likeness";
import { startsWithNumberClues } from "./number-clues";

export interface ColumnGuess extends Columns {
  role?: ListEntry["role"];
  /** The guess is safe, as when a header, questions or common categories show the clue column. */
  isClear?: boolean;
  /** Every cell is an entry of its own. */
  isGrid?: boolean;
  /** The other columns that could be the clues. */
  others?: number[];
}

/**
 * A column's measures, from 0 to 1. `words` is a share of all rows; the others are shares of its
 * filled cells. `misfits` are cells that do not fit the default board.
 */
interface Column {
  index: number;
  cells: string[];
  words: number;
  repeats: number;
  questions: number;
  misfits: number;
  /** It is in a script that cannot be played. */
  isForeign: boolean;
}

const isBoolean = (cell: string): boolean => /^(true|false)$/i.test(cell);

function describe(rows: readonly Row[]): Column[] {
  const width = Math.min(100, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row.cells[index]?.slice(0, 400).trim() ?? "").filter(Boolean);
    const words = cells.filter(
      (cell) => isEmoji(cell) || (/\p{L}/u.test(cell) && !isBoolean(cell) && !isDate(cell)),
    );
    return {
      index,
      cells,
      words: words.length / rows.length,
      repeats: repetition(cells),
      questions: share(cells, isQuestion),
      misfits: share(cells, (cell) => findMisfit(cell, cell.replace(/\s+/g, " "), defaultBoard)),
      isForeign: share(cells, (cell) => isEmoji(cell) || unsupportedScript(cell)) > 0.5,
    };
  }).filter(({ cells }) => cells.length > 0 && share(cells, isDate) < 0.5);
}

/** The columns of ids, addresses and file names, which are neither clues nor puzzles. */
export function referenceColumns(rows: readonly Row[], names: readonly string[]): number[] {
  const isReference = (cell: string, name = ""): boolean =>
    /^https?:\/\/|^\S+\.(mp3|ogg|wav|png|jpe?g|gif|webp|svg)$/i.test(cell.slice(0, 400)) ||
    (/(^|[ _-])id$/i.test(name) && /\d/.test(cell));
  const columns = [...rows[0]!.cells.slice(0, 100).keys()];
  const found = columns.filter(
    (column) => share(rows, ({ cells }) => isReference(cells[column] ?? "", names[column])) > 0.8,
  );
  // In a table of two columns, one of each is still the likeliest reading.
  return columns.length - found.length > 1 ? found : [];
}

function most(columns: Column[], measure: (column: Column) => number): Column {
  return columns.reduce((best, column) => (measure(column) > measure(best) ? column : best));
}

const areCategories = ({ cells }: Column): boolean => share(cells, isCommonCategory) >= 0.5;

/** Whether, in most rows, the clue column contains the puzzle column's text. */
const givesAway = (rows: readonly Row[], clue: number, puzzle: number): boolean =>
  share(
    rows.filter(({ cells }) => cells[clue]?.trim()),
    ({ cells }) => blanked(cells[clue]!, cells[puzzle] ?? "") !== cells[clue],
  ) > 0.5;

/**
 * Picks the clue column: one that has definitions, repeats, has questions or cannot be played.
 * Otherwise it picks the first.
 */
function guessClue(columns: Column[], rows: readonly Row[]): Omit<ColumnGuess, "puzzle"> {
  const first = columns[0]!;
  const repeating = most(columns, ({ repeats }) => repeats);
  const asking = most(columns, ({ questions }) => questions);
  const long = most(columns, ({ misfits }) => misfits);
  const asks = asking.questions > 0.7 && columns.some(({ questions }) => questions < asking.questions);
  const meaning = columns.find(
    ({ index }) =>
      share(rows, ({ cells }) => isTermAndMeaning(cells[first.index] ?? "", cells[index] ?? "")) > 0.5,
  );
  // Repeats usually mean categories. Under headings they may be terms, as the headings are the
  // categories.
  const areTerms =
    share(first.cells, isCommonCategory) < 0.25 &&
    (first.repeats < 0.2 || rows.some(({ heading }) => heading));
  if (meaning && areTerms && !asks && !first.isForeign && !areCategories(meaning))
    return { clue: meaning.index, role: "meaning" };
  // Answers can repeat too (yes and no, der and die). They usually come after the first column, so
  // a later column needs more repeats to count as clues.
  const mayBeAnswers = repeating !== first && !repeating.cells.some(isCommonCategory);
  const isRepeating =
    columns.some(({ repeats }) => repeats < repeating.repeats) &&
    (mayBeAnswers
      ? repeating.repeats >= 0.3 && repeating.repeats * repeating.cells.length > 1.5
      : repeating.repeats >= (asks ? 0.3 : 0.2));
  if (isRepeating && !(mayBeAnswers && asks && asking.index < repeating.index))
    return { clue: repeating.index, isClear: areCategories(repeating) && !asks };
  if (asks) return { clue: asking.index, isClear: !isRepeating };
  if (
    long.misfits > 0.5 &&
    columns.some(({ misfits }) => misfits < 0.5) &&
    !areCategories(first) &&
    !first.isForeign
  )
    return { clue: long.index, role: "meaning" };
  const clue = columns.find(({ isForeign }) => isForeign) ?? asking;
  return { clue: clue.index, isClear: areCategories(clue) };
}

/**
 * Chooses columns when at most one has words. It looks for sums or questions beside their answers,
 * and otherwise for a text with a `figure`.
 */
function besideNumbers(all: Column[], worded: Column | undefined): ColumnGuess {
  const first = worded ?? all.find(({ cells }) => cells.some(isSum)) ?? all[0];
  const next = all.find(({ index }) => first && index > first.index);
  if (!first) return { puzzle: 0, isClear: true };
  const sums = all.find(({ index, cells }) => index < first.index && share(cells, isSum) >= 0.5);
  if (sums) return { clue: sums.index, puzzle: first.index, isClear: true };
  const isTrueOrFalse = next?.cells.every(isBoolean) && share(first.cells, (cell) => wordsIn(cell) > 2) > 0.5;
  if (isTrueOrFalse && all.length === 2) return { clue: first.index, puzzle: next!.index };
  if (next && (!worded || first.questions > 0.5 || share(first.cells, isSum) >= 0.5))
    return { clue: first.index, puzzle: next.index, isClear: worded !== undefined };
  // Row numbers, and numbers that repeat such as levels, are not answers.
  const areAnswers =
    next &&
    next.repeats < 0.3 &&
    !(next.cells.length > 1 && next.cells.every((cell, index) => Number(cell) === index + 1));
  return { puzzle: first.index, figure: areAnswers ? next.index : undefined, isClear: !areAnswers };
}

function guess(rows: readonly Row[], header: readonly string[], passedOver: readonly number[]): ColumnGuess {
  const all = describe(rows).filter(({ index }) => !passedOver.includes(index));
  const wellFilled = all.filter(({ words }) => words >= 0.5);
  const worded =
    wellFilled.length > 1
      ? wellFilled
      : all.filter(({ cells, words }) => words * rows.length >= cells.length / 3);
  let named = namedColumns(header);
  // A column that contains the answer, such as an example sentence, is used only as a last resort.
  const word = named.puzzle ?? worded[0]?.index ?? 0;
  const notRevealing = worded.filter(({ index }) => !givesAway(rows, index, word));
  const columns = notRevealing.length > 1 ? notRevealing : worded;
  const others = columns.map(({ index }) => index);
  if (worded.some(({ index }) => index === named.clue) && !others.includes(named.clue!)) {
    const without = namedColumns(header.with(named.clue!, ""));
    if (without.clue !== undefined) named = without;
  }
  const isAsking = (index = -1): boolean =>
    all.some(
      (column) =>
        column.index === index &&
        (column.questions > 0.5 || column.misfits > 0.5 || share(column.cells, isSum) > 0.5),
    );
  // A flashcard's front is normally the puzzle, but it is the clue if it holds the question.
  if (
    kindOf(header[named.puzzle ?? -1]) === "front" &&
    named.clue !== undefined &&
    isAsking(named.puzzle) &&
    !isAsking(named.clue)
  )
    return { clue: named.puzzle, puzzle: named.clue, isClear: true };
  if (named.puzzle !== undefined) {
    if (named.clue !== undefined) return { ...named, puzzle: named.puzzle, isClear: true };
    const rest = columns.filter(({ index }) => index !== named.puzzle);
    const clue =
      rest.find((column) => areCategories(column) || column.questions > 0.7) ??
      (rest[0] &&
        most(rest, ({ cells, repeats }) => (repeats >= 0.3 ? Infinity : cells.join().length / cells.length)));
    return { clue: clue?.index, puzzle: named.puzzle, isClear: !clue, others };
  }
  const [from, to, third] = columns.filter(({ index }) => languageNamed(header[index] ?? ""));
  if (from && to && !third && !to.isForeign)
    return { clue: from.index, puzzle: to.index, isClear: columns.length === 2, others };
  // A single row of many cells is a list of words, not a clue and its puzzle.
  if (
    rows.length === 1 &&
    header.length === 0 &&
    columns.length > 3 &&
    columns.every(({ questions }) => questions === 0)
  )
    return { puzzle: 0, isGrid: true };
  if (named.clue === undefined && columns.length < 2) return besideNumbers(all, columns[0]);
  const areWords = ({ cells, repeats, questions, isForeign }: Column): boolean =>
    isForeign === columns[0]!.isForeign &&
    repeats < 0.2 &&
    questions === 0 &&
    share(cells, (cell) => wordsIn(cell) <= 2) > 0.8 &&
    share(cells, isCommonCategory) < 0.5;
  const areHeadings = header.filter(isCommonCategory).length >= Math.max(2, header.length / 2);
  if (
    named.clue === undefined &&
    (areHeadings ||
      (columns.length > 2 && columns.every(areWords) && !header.some(kindOf) && !namesLanguages(header)))
  )
    return { puzzle: 0, isGrid: true };
  const found = named.clue === undefined ? guessClue(columns, rows) : { ...named, isClear: true };
  const rest = columns.filter(({ index }) => index !== found.clue);
  const puzzle =
    rest.length > 0
      ? most(rest, ({ repeats, words, isForeign }) =>
          isForeign
            ? -9
            : found.role === "meaning" && rest[0] === columns[0]
              ? 0
              : Math.round((words - repeats) * 2),
        ).index
      : Number(found.clue === 0);
  return { ...found, puzzle, others, isClear: found.isClear && rest.length < 2 };
}

/** Which column holds the clues and which the puzzles. With `isOrdered`, the clues are known to come first. */
export function chooseColumns(
  rows: readonly Row[],
  header: readonly string[],
  { clueColumn, puzzleColumn, isOrdered }: ListOptions & { isOrdered?: boolean },
  passedOver: readonly number[],
): ColumnGuess {
  const guessed: ColumnGuess = isOrdered
    ? { clue: 0, puzzle: 1, isClear: true }
    : guess(sampleOf(rows), header, passedOver);
  if (
    header.length === 0 &&
    guessed.clue === undefined &&
    guessed.puzzle === 1 &&
    startsWithNumberClues(rows)
  )
    Object.assign(guessed, { clue: 0, isClear: false });
  if (!choosesColumns({ clueColumn, puzzleColumn })) return guessed;
  for (const column of [clueColumn, puzzleColumn])
    if (column && !rows.some(({ cells }) => cells.length >= column))
      throw new Refusal(note("invalid-option/column", "The table has no column {column}.", { column }));
  // If the user picks the guessed puzzle column for the clues, or the reverse, swap the two.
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
  return { clue, puzzle, role: clue === guessed.clue ? guessed.role : undefined, isClear: true };
}
