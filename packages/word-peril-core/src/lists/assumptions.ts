// What the readers of tables and of lines both say when they guess what a line is.
import { quote } from "../text/quote";
import type { Warn } from "./entries";

interface Placed {
  text: string;
  at: number;
}

export function warnReadAs(role: "title" | "header", { text, at }: Placed, warn: Warn): void {
  warn(`assumed-${role}`, `${quote(text)} was read as the ${role}, not as a puzzle.`, at);
}

export function warnNoClue({ text, at }: Placed, warn: Warn): void {
  warn("missing-clue", `${quote(text)} has no clue, so its clue is PHRASE.`, at);
}
