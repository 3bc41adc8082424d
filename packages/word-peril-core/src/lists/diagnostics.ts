/** Something that the loader refused, mended, assumed or left out. `line` and `column` count from 1. */
export interface Diagnostic {
  severity: "error" | "warning";
  code: string;
  message: string;
  line?: number;
  column?: number;
}

export interface Place {
  line?: number;
  column?: number;
}

const mostListed = 1000;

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

/** Collects warnings, up to the limit. */
export class Report {
  private readonly listed: Diagnostic[] = [];
  private unlisted = 0;

  warn(code: string, message: string, place?: Place): void {
    if (this.listed.length < mostListed) this.listed.push({ severity: "warning", code, message, ...place });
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
