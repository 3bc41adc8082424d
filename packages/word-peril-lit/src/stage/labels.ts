import type { ShelfLabel } from "word-peril-core";

/** The clue to show. The loader gives "PHRASE" to a puzzle with no clue, so that one is translated. */
export const clueIn = (clue: string, { noClue }: { noClue: string }): string =>
  clue === "PHRASE" ? noClue : clue;

export const labelText = ({ name, start }: ShelfLabel, untitled: string): string =>
  name.trim() || `${untitled}: ${start}`;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
