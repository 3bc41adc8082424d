import type { Diagnostic, Place } from "./types";

export const limits = {
  bytes: 32 * 2 ** 20,
  puzzles: 500_000,
  depth: 32,
  diagnostics: 1000,
  cells: 4_000_000,
};

/** A fatal problem. Readers throw it, and `loadPuzzleset` turns it into a diagnostic. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly place: Place = {},
  ) {
    super(message);
  }
}

export function tooManyPuzzles(): Refusal {
  return new Refusal(
    "too-many-puzzles",
    "The file has more than 500,000 puzzles. Split it into smaller files.",
  );
}

export function tooManyCells(): Refusal {
  return new Refusal(
    "too-many-cells",
    "The file has more than 4,000,000 cells or values. Keep only the clues and puzzles, or split it.",
  );
}

export function tooDeep(place?: Place): Refusal {
  return new Refusal(
    "too-deep",
    "Lists and objects are nested more than 32 deep. A puzzle file needs only 3.",
    place,
  );
}

/** Collects warnings, up to the limit. */
export class Report {
  private readonly listed: Diagnostic[] = [];
  private unlisted = 0;

  warn(code: string, message: string, place?: Place): void {
    if (this.listed.length < limits.diagnostics)
      this.listed.push({ severity: "warning", code, message, ...place });
    else this.unlisted++;
  }

  /** In the file's order, after those about the whole file. */
  diagnostics(): Diagnostic[] {
    const sorted = this.listed.toSorted(
      (a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    );
    if (this.unlisted > 0) {
      sorted.push({
        severity: "warning",
        code: "more-warnings",
        message: `${this.unlisted} more warnings are not listed.`,
      });
    }
    return sorted;
  }
}

/** The error that stopped a reader, then the warnings before it. */
export function failure(error: unknown, report: Report): Diagnostic[] {
  // Anything but a refusal comes from the caller's object, such as a getter that throws.
  const { code, message, place } =
    error instanceof Refusal
      ? error
      : new Refusal(
          "unreadable",
          `The source cannot be read${error instanceof Error ? `: ${error.message}` : "."}`,
        );
  return [{ severity: "error", code, message, ...place }, ...report.diagnostics()];
}
