// Warnings about guessed titles, headers and headings, shared by the table and line detectors.
import { note, type Note } from "../../text/note";
import type { Warn } from "../entries";

interface Placed {
  text: string;
  at: number;
}

export function doubtTitle({ text, at }: Placed, warn: Warn): void {
  warn(note("assumed-title", '"{text}" was read as the title, not as a puzzle.', { text }), at);
}

export function doubtHeader({ text, at }: Placed, warn: Warn): void {
  warn(note("assumed-header", '"{text}" was read as the header, not as a puzzle.', { text }), at, {
    header: false,
  });
}

export const unnamedColumns = (): Note =>
  note("assumed-columns", "Nothing in the list says which column is which.");

export const unusedColumn = (index: number): Note =>
  note("assumed-unused", "Column {column} was left out.", { column: index + 1 });

/** Either side of a flashcard may be the answer. */
export function doubtSides(warn: Warn): void {
  warn(unnamedColumns(), 1, { clueColumn: 1, puzzleColumn: 2 }, { clueColumn: 2, puzzleColumn: 1 });
}

export function doubtHeadings({ text, at }: Placed, warn: Warn): void {
  warn(
    note("assumed-headings", 'Lines such as "{text}" were read as headings for the lines under them.', {
      text,
    }),
    at,
    { clueColumn: 0 },
  );
}

/** `sheets` are the choices of sheet that would leave the notes out. */
export function doubtNotes({ text, at }: Placed, warn: Warn, sheets: (string | string[])[]): void {
  warn(
    note("assumed-notes", 'What stands under "{text}" was read as puzzles, though it may be notes.', {
      text,
    }),
    at,
    ...sheets.map((sheet) => ({ sheet })),
  );
}
