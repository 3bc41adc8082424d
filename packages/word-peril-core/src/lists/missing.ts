import { note } from "../text/note";
import type { Warn } from "./entries";

export function warnNoClue({ text, at }: { text: string; at: number }, warn: Warn): void {
  warn(note("missing-clue", '"{text}" has no clue, so its clue is PHRASE.', { text }), at);
}

export function warnNoPuzzle({ text, at }: { text: string; at: number }, warn: Warn): void {
  warn(note("missing-puzzle", '"{text}" has no puzzle or answer, so it was left out.', { text }), at);
}
