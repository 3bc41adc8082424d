import type { Mark } from "./marks";

/** A letter that earlier guesses found, and that a guess leaves out. */
export interface MissingLetter {
  letter: string;
  /** From 1, for a letter that was found in its place. */
  place?: number;
}

const timesIn = (letters: Iterable<string>, letter: string): number =>
  [...letters].filter((each) => each === letter).length;

/**
 * The first hard-mode rule that a guess breaks, if any. A letter found twice must be used twice.
 */
export function missingLetter(
  earlier: readonly { word: string; marks: readonly Mark[] }[],
  guess: string,
): MissingLetter | undefined {
  for (const { word, marks } of earlier) {
    const moved = marks.findIndex((mark, index) => mark === "exact" && guess[index] !== word[index]);
    if (moved >= 0) return { letter: word[moved]!, place: moved + 1 };
  }
  for (const { word, marks } of earlier) {
    const found = [...word].filter((_, index) => marks[index] !== "absent");
    const letter = found.find((each) => timesIn(guess, each) < timesIn(found, each));
    if (letter) return { letter };
  }
  return undefined;
}
