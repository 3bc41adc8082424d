import { defaultClue, type ShelfLabel } from "word-peril-core";

/** The clue to show. Only the loader's default one is translated. */
export const clueIn = (clue: string, { noClue }: { noClue: string }): string =>
  clue === defaultClue ? noClue : clue;

export const labelText = ({ name, start }: ShelfLabel, untitled: string): string =>
  name.trim() || `${untitled}: ${start}`;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
