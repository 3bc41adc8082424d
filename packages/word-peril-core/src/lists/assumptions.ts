// What the readers of tables and of lines both say when they guess what a line is.
import { note } from "../text/note";
import type { Warn } from "./entries";

interface Placed {
  text: string;
  at: number;
}

export function warnTitle({ text, at }: Placed, warn: Warn): void {
  warn(note("assumed-title", '"{text}" was read as the title, not as a puzzle.', { text }), at);
}

export function warnHeader({ text, at }: Placed, warn: Warn): void {
  warn(note("assumed-header", '"{text}" was read as the header, not as a puzzle.', { text }), at);
}

export function warnHeadings({ text, at }: Placed, warn: Warn): void {
  warn(
    note("assumed-headings", 'Lines such as "{text}" were read as headings for the lines under them.', {
      text,
    }),
    at,
  );
}

export function warnNoClue({ text, at }: Placed, warn: Warn): void {
  warn(note("missing-clue", '"{text}" has no clue, so its clue is PHRASE.', { text }), at);
}

export function warnNoPuzzle({ text, at }: Placed, warn: Warn): void {
  warn(note("missing-puzzle", '"{text}" has no puzzle or answer, so it was left out.', { text }), at);
}
