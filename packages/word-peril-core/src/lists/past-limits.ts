import { limits } from "../limits";
import { note } from "../text/note";
import { Refusal, type Place } from "./diagnostics";
import { listLimits } from "./limits";

export function tooManyPuzzles(): Refusal {
  return new Refusal(
    note("too-many-puzzles", "The file has more than {most} puzzles. Split it into smaller files.", {
      most: listLimits.puzzles.toLocaleString("en"),
    }),
  );
}

export function tooManyCells(): Refusal {
  return new Refusal(
    note(
      "too-many-cells",
      "The file has more than {most} lines, cells or values. Keep only the clues and puzzles, or split it.",
      { most: listLimits.cells.toLocaleString("en") },
    ),
  );
}

export function tooManyParts(): Refusal {
  const { sheets, tables } = listLimits;
  return new Refusal(
    note(
      "too-many-sheets",
      "The file has more than {sheets} sheets or {tables} tables. Split it into smaller files.",
      { sheets, tables },
    ),
  );
}

export function tooDeep(place?: Place): Refusal {
  return new Refusal(
    note("too-deep", "Lists and objects are nested more than {most} deep. A puzzle file needs only 3.", {
      most: listLimits.depth,
    }),
    place,
  );
}

export function refuseIfLarge(size: number, most: number = limits.fileBytes): void {
  if (size > most)
    throw new Refusal(
      note("too-large", "The file holds more than {most} MiB. Split it into smaller files.", {
        most: most / 2 ** 20,
      }),
    );
}
