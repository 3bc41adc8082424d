import type { Language } from "../text/languages";
import { foldLetter, hasLetter, splitTiles } from "../text/letters";
import { quote } from "../text/quote";
import { isObject, isText } from "../type-guards";
import { rowsNeeded, wordLengths, type Board } from "./layout";

/** A phrase to guess, and the clue that goes with it. */
export interface Puzzle {
  clue: string;
  text: string;
  /** A BCP 47 tag, which chooses the alphabet. The default is "en". */
  language?: string;
}

export interface Flaw {
  code: "empty" | "no-letters" | "word-too-long" | "too-many-rows" | "unknown-letter";
  message: string;
}

export function isPuzzle(value: unknown): value is Puzzle {
  return (
    isObject(value) &&
    isText(value.clue) &&
    isText(value.text) &&
    (value.language === undefined || isText(value.language))
  );
}

// No grapheme that people write is longer, and segmenting a huge text takes quadratic time.
const mostCodeUnitsInATile = 16;

/** Why capitalised text cannot be played, if it cannot. */
export function findFlaw(text: string, language: Language, { rows, columns }: Board): Flaw | undefined {
  const flaw = (code: Flaw["code"], what: string): Flaw => ({ code, message: `${quote(text)} ${what}` });
  if (!text) return { code: "empty", message: "The puzzle is empty." };
  const isPlainLatin = language.letters[0] === "A" && /^[ -@]*[A-Z][ -Z]*$/.test(text);
  if (!isPlainLatin && !hasLetter(text)) return flaw("no-letters", "has no letter to guess.");

  const isHuge = text.length > rows * (columns + 1) * mostCodeUnitsInATile;
  const tiles = isPlainLatin || isHuge ? text : splitTiles(text);
  if (tiles.length > columns) {
    const needed = rowsNeeded(wordLengths(tiles), columns);
    if (needed === Infinity)
      return flaw("word-too-long", `has a word longer than a row of ${columns} tiles.`);
    if (needed > rows) return flaw("too-many-rows", `needs ${needed} rows and the board has ${rows}.`);
  }
  if (isPlainLatin) return undefined;
  for (const tile of tiles) {
    if (!foldLetter(tile, language) && hasLetter(tile)) {
      return flaw(
        "unknown-letter",
        `has the letter ${tile}, which the alphabet of "${language.code}" lacks.`,
      );
    }
  }
  return undefined;
}
