import { invalidSetup } from "../history/error";
import { isWhole } from "../type-guards";

/** How long the words are, and how many words and tries a game has. */
export interface Rules {
  minLength: number;
  maxLength: number;
  /** The default is as many tries as the word has letters. */
  maxGuesses?: number;
  numWords: number;
  /** A guess must keep the letters found in place, and use those found elsewhere. */
  hard?: boolean;
  /** With `false`, the answer's first letter is not shown at the start. */
  firstLetter?: boolean;
}

const usualLength = 5;
export const usualNumWords = 10;

/** The most that each rule may be. */
export const ruleLimits: Readonly<Record<"minLength" | "maxLength" | "maxGuesses" | "numWords", number>> = {
  minLength: 100,
  maxLength: 100,
  maxGuesses: 1000,
  numWords: 100_000,
};

/**
 * The shortest and longest word lengths. If only one is given, the other's default adapts to it.
 */
export function lengthsOf({ minLength: least, maxLength: most }: Partial<Rules>): [number, number] {
  const minLength = least ?? Math.min(usualLength, most ?? usualLength);
  return [minLength, most ?? Math.max(usualLength, minLength)];
}

export function completeRules(given: Partial<Rules>): Rules {
  for (const [name, limit] of Object.entries(ruleLimits)) {
    const value = given[name as keyof Rules];
    if (value !== undefined && !isWhole(value, 1, limit))
      throw invalidSetup(`${name} must be a whole number from 1 to ${limit}.`);
  }
  for (const name of ["hard", "firstLetter"] as const)
    if (typeof (given[name] ?? false) !== "boolean") throw invalidSetup(`${name} must be true or false.`);
  const [minLength, maxLength] = lengthsOf(given);
  const { hard, firstLetter, maxGuesses, numWords = usualNumWords } = given;
  if (minLength > maxLength)
    throw invalidSetup(`The shortest length (${minLength}) is more than the longest (${maxLength}).`);
  return {
    minLength,
    maxLength,
    ...(maxGuesses && { maxGuesses }),
    numWords,
    ...(hard && { hard }),
    ...(firstLetter === false && { firstLetter }),
  };
}

/** Not rounded: a game's total is rounded once, at the end. */
export function pointsFor(length: number, attempt: number, maxGuesses: number): number {
  return (20 * length * (maxGuesses - attempt + 1)) / maxGuesses;
}

export function rounded(points: number): number {
  // Floating-point sums of thirds and sixths can fall just below an exact half.
  return Math.round(points + 1e-9);
}
