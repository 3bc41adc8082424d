import { invalidSetup } from "../history/error";
import { isWhole } from "../type-guards";

/** How long the words are, and how many words and tries a game has. */
export interface Rules {
  minLength: number;
  maxLength: number;
  /** Absent for as many tries as the word has letters. */
  maxGuesses?: number;
  numWords: number;
}

const usualLength = 5;

/** The most that each rule may be. */
export const ruleLimits: Readonly<Required<Rules>> = {
  minLength: 100,
  maxLength: 100,
  maxGuesses: 1000,
  numWords: 100_000,
};

export function completeRules(given: Partial<Rules>): Rules {
  for (const [name, limit] of Object.entries(ruleLimits)) {
    const value = given[name as keyof Rules];
    if (value !== undefined && !isWhole(value, 1, limit))
      throw invalidSetup(`${name} must be a whole number from 1 to ${limit}.`);
  }
  // If only one length is given, the other moves to make room.
  const {
    minLength = Math.min(usualLength, given.maxLength ?? usualLength),
    maxLength = Math.max(usualLength, minLength),
    maxGuesses,
    numWords = 10,
  } = given;
  if (minLength > maxLength)
    throw invalidSetup(`The shortest length (${minLength}) is more than the longest (${maxLength}).`);
  return { minLength, maxLength, ...(maxGuesses && { maxGuesses }), numWords };
}

/** Not rounded: a game's total is rounded once, at the end. */
export function pointsFor(length: number, attempt: number, maxGuesses: number): number {
  return (20 * length * (maxGuesses - attempt + 1)) / maxGuesses;
}

export function rounded(points: number): number {
  // A sum of thirds and sixths can land just below the half that it really is.
  return Math.round(points + 1e-9);
}
