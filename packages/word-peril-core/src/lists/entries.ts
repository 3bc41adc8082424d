import type { Place } from "./diagnostics";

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
