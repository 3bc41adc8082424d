import { capitalise } from "./capitalise";
import type { Language } from "./languages";
import { foldLetter, splitTiles } from "./letters";

/** A word in an alphabet's own letters, or undefined if it has anything else in it. */
export function spellIn(word: string, language: Language): string | undefined {
  const capitals = capitalise(word, language);
  if (!language.foreign.test(capitals)) return /[ -@]/.test(capitals) ? undefined : capitals;
  const letters = [...splitTiles(capitals, language)].map((tile) => foldLetter(tile, language));
  return letters.includes(undefined) ? undefined : letters.join("");
}
