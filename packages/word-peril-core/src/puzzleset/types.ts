import type { Board } from "../board/layout";
import type { Puzzle } from "../board/playable";

/** A titled list of puzzles. */
export interface Puzzleset {
  title: string;
  puzzles: readonly Puzzle[];
}

/** Something that the loader refused, mended, assumed or left out. `line` and `column` count from 1. */
export interface Diagnostic {
  severity: "error" | "warning";
  code: string;
  message: string;
  line?: number;
  column?: number;
}

/** What the loader needs to know, and overrides for its guesses. */
export interface LoadOptions {
  /** The file's name: a hint at its format, and the title when it has none. */
  name?: string;
  board?: Board;
  /** A BCP 47 tag. */
  language?: string;
  /** A label that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** The table column that holds the clues, from 1. */
  clueColumn?: number;
}

/** A set with everything that was said about it, or the reason that there is none. */
export type LoadResult =
  | {
      ok: true;
      puzzleset: Puzzleset;
      diagnostics: Diagnostic[];
      omitted: (Puzzle & { code: string; line?: number })[];
      detected: {
        format: string;
        language: string;
        encoding?: string;
        clueColumn?: number;
        puzzleColumn?: number;
      };
      /** The line of the source on which `puzzleset.puzzles[index]` stands. */
      lineOf(index: number): number | undefined;
    }
  | { ok: false; diagnostics: Diagnostic[] };

export interface Place {
  line?: number;
  column?: number;
}

/** A puzzle as the file has it. `at` means whatever its reader's `locate` takes it to mean. */
export interface Entry {
  clue: string;
  text: string;
  at: number;
  language?: string;
}

/** What a reader found in a file. */
export interface Found {
  entries: Entry[];
  title?: string;
  language?: string;
  clueColumn?: number;
  puzzleColumn?: number;
}

export interface Reading extends Found {
  format: string;
  locate(at: number): Place;
}

export type Warn = (code: string, message: string, at: number) => void;

export type OpenedJson =
  { form: "json"; text: string; isStrict: boolean; format: string } | { form: "value"; value: object };

export interface OpenedText {
  form: "text";
  text: string;
  /** What a spreadsheet declared with `sep=`. */
  delimiter?: string;
}

/** A source whose form is known, and so the reader that it needs. */
export type Opened = { form: "peril"; reading: Reading } | OpenedJson | OpenedText;
