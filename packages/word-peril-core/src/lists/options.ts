import type { Board } from "../board/board";

/** Overrides for the reader's guesses. */
export interface ListOptions {
  /** A BCP 47 tag. */
  language?: string;
  /** A label that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** What stands between a line's cells, or "none" to keep each line whole. */
  separator?: string;
  /** Whether the first row names the columns. */
  header?: boolean;
  /** The column that holds the clues, from 1; 0 for none. */
  clueColumn?: number;
  puzzleColumn?: number;
  /** The column that holds each entry's day; 0 for none. */
  dateColumn?: number;
  /** The columns that hold a quiz's choices. `puzzleColumn` then holds the letter or the number of the right one. */
  choiceColumns?: number[];
  /** Each group of this many lines is one entry, with a column for each line. 1 turns this off. */
  linesPerEntry?: number;
  /** The first half of the lines are the clues, and the second half their answers. */
  answersFollow?: boolean;
  /** Every cell is an answer. With no other separator, cells are split at spaces. */
  allWords?: boolean;
  /** The sheet or sheets to read. The default leaves out those whose columns are unlike the list's. */
  sheet?: string | string[];
  /** The number of a quiz's first choice, where its answers are numbers. */
  countFrom?: 0 | 1;
  /** The `plan` that `readList` gave. The list is read the same way again, whatever rows it has gained. */
  plan?: object;
}

/** What the loader needs to know, and overrides for its guesses. */
export interface LoadOptions extends ListOptions {
  /** The file's name: a hint at its format, and the title when it has none. */
  name?: string;
  board?: Board;
}

/** Whether somebody has said which columns have the clues or the puzzles. */
export const choosesColumns = ({ clueColumn, puzzleColumn, allWords }: ListOptions): boolean =>
  clueColumn !== undefined || puzzleColumn !== undefined || allWords === true;
