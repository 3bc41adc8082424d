import type { ShelfLabel } from "word-peril-core";

/** A puzzle with no clue is given this one by the loader. */
export const clueIn = (clue: string, { noClue }: { noClue: string }): string =>
  clue === "PHRASE" ? noClue : clue;

export const labelText = ({ name, start }: ShelfLabel, untitled: string): string =>
  name.trim() || `${untitled}: ${start}`;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
