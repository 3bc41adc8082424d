import type { Note } from "../text/note";
import type { Place } from "./diagnostics";
import type { ListOptions } from "./options";

/** One item of a list, as it was written. */
export interface ListEntry {
  /** The puzzle, word or answer. */
  text: string;
  /** Its clue, question, meaning or heading. Empty if it has none. */
  clue: string;
  /** What the clue is, where the list says so. */
  role?: "heading" | "meaning";
  /** A question or hint that the list gives as well as a heading. */
  question?: string;
  /** Other answers that are accepted. */
  others?: string[];
  /** A number that stands beside a text with no clue, and may be asked for. */
  figure?: string;
  /** Its day in a daily game, as 2027-01-31. */
  date?: string;
  /** A `data:` address of a PNG, JPEG or WebP picture, which is its clue or stands beside it. */
  picture?: string;
  language?: string;
}

/** The start of a source as the reader cut it up, for a person to correct. Columns count from 1. */
export interface Grid extends Pick<
  ListOptions,
  | "clueColumn"
  | "puzzleColumn"
  | "dateColumn"
  | "choiceColumns"
  | "linesPerEntry"
  | "answersFollow"
  | "allWords"
> {
  names: readonly string[];
  rows: readonly (readonly string[])[];
}

/** An entry with its position. Pass `at` to the reading's `locate` to get a line or a cell. */
export interface Entry extends ListEntry {
  at: number;
}

/** What the reader guessed. `ListOptions` overrides each. */
export interface Detected {
  format: string;
  language: string;
  encoding?: string;
  separator?: string;
  header?: boolean;
  clueColumn?: number;
  puzzleColumn?: number;
  /** Every visible sheet of a workbook. */
  sheets?: string[];
}

/** What a reader found in a file. */
export interface Found extends Partial<Detected> {
  entries: Entry[];
  title?: string;
  /** The dates from a `$dates` key, which are listed apart from their puzzles. */
  dates?: { text: string; date: string; at: number }[];
  /** The pictures from a `$pictures` key. */
  pictures?: { text: string; picture: string; at: number }[];
  sheetsRead?: string[];
  headerLanguage?: string;
  /** The language that the header or the letters suggest. */
  guessedLanguage?: string;
}

export interface Reading extends Found {
  format: string;
  /** The default role for entries that have a clue. */
  role?: "heading";
  plan?: object;
  grid?: Grid;
  locate(at: number): Place;
}

/** A note whose code begins with `assumed-` is a doubt, and `alternatives` are the options that might settle it. */
export type Warn = (warning: Note, at: number, ...alternatives: ListOptions[]) => void;

export type OpenedJson =
  { form: "json"; text: string; isStrict: boolean; format: string } | { form: "value"; value: object };

/** An opened JSON source. If it is a valid .peril file, it has already been read. */
export type Opened = { form: "peril"; reading: Reading } | OpenedJson;
