import { limits } from "../limits";
import { Refusal, type Place } from "./diagnostics";

const written = (count: number): string => count.toLocaleString("en");

export const listLimits = {
  puzzles: 500_000,
  depth: 32,
  cells: 4_000_000,
};

export function tooManyPuzzles(): Refusal {
  return new Refusal(
    "too-many-puzzles",
    `The file has more than ${written(listLimits.puzzles)} puzzles. Split it into smaller files.`,
  );
}

export function tooManyCells(): Refusal {
  return new Refusal(
    "too-many-cells",
    `The file has more than ${written(listLimits.cells)} cells or values. Keep only the clues and puzzles, or split it.`,
  );
}

export function tooDeep(place?: Place): Refusal {
  return new Refusal(
    "too-deep",
    `Lists and objects are nested more than ${listLimits.depth} deep. A puzzle file needs only 3.`,
    place,
  );
}

export function refuseIfLarge(size: number): void {
  if (size > limits.fileBytes)
    throw new Refusal(
      "too-large",
      `The file is larger than ${limits.fileBytes / 2 ** 20} MiB. Split it into smaller files.`,
    );
}
