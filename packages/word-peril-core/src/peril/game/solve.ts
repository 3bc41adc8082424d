import { capitalise } from "../../text/capitalise";
import { hashText } from "../../text/hash";
import type { Language } from "../../text/languages";
import { foldLetter, splitTiles } from "../../text/letters";

/** Reduces a text to what a solve compares: "&" and the letters, folded to the alphabet's own. */
function spoken(capitals: string, language: Language): string {
  // Russian is usually written with Е for Ё.
  const letters = (language.code === "ru" ? capitals.replaceAll("Ё", "Е") : capitals).replace(
    /[^\p{L}&]/gu,
    "",
  );
  if (!language.foreign.test(letters)) return letters;
  return [...splitTiles(letters, language)].map((tile) => foldLetter(tile, language) ?? tile).join("");
}

/** Whether the attempt is the answer, with each "&" of the answer either said or left out. */
function readsAs(attempt: string, answer: string, language: Language): boolean {
  let positions = [0];
  for (const character of answer) {
    const readings = character === "&" ? ["", ...language.and] : [character];
    const after = (at: number): number[] =>
      readings.filter((reading) => attempt.startsWith(reading, at)).map((reading) => at + reading.length);
    positions = [...new Set(positions.flatMap(after))];
  }
  return positions.includes(attempt.length);
}

/**
 * Whether a typed text solves the puzzle. The two early returns are only for speed: without either,
 * an action takes over three times as long as a bare reducer.
 */
export function isSolution(text: string, puzzleText: string, language: Language): boolean {
  const capitals = capitalise(text, language);
  if (capitals === puzzleText) return true;
  const attempt = spoken(capitals, language);
  const answer = spoken(puzzleText, language);
  if (!attempt.includes("&") && !answer.includes("&")) return attempt === answer;
  // The host may also type "&" for a spoken "and".
  return ["", ...language.and].some((and) => readsAs(attempt.replaceAll("&", and), answer, language));
}

/** A hash of a solve's letters, ignoring case and accents, for recognising a repeated solve. */
export function solveMark(text: string): number {
  return hashText(text.normalize("NFD").toUpperCase().replace(/\P{L}/gu, "")) >>> 0;
}
