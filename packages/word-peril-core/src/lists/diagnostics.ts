import { type Note, note } from "../text/note";

/** Something that the loader refused, mended, assumed or left out. `line` and `column` count from 1. */
export interface Diagnostic {
  severity: "error" | "warning";
  code: string;
  message: string;
  /** With `values`, all that a translation of the message needs. */
  id?: string;
  values?: Readonly<Record<string, string | number>>;
  line?: number;
  column?: number;
  /** In a workbook, `line` is a row of this sheet. */
  sheet?: string;
  /** Which of several files it concerns. */
  file?: string;
}

export interface Place {
  sheet?: string;
  line?: number;
  column?: number;
}

const mostListed = 1000;

/** A fatal problem. Readers throw it, and `loadPuzzleset` turns it into a diagnostic. */
export class Refusal extends Error {
  constructor(
    readonly note: Note,
    readonly place: Place = {},
  ) {
    super(note.message);
  }
}

/** Collects warnings, up to the limit. */
export class Report {
  private readonly listed: Diagnostic[] = [];
  private unlisted = 0;

  /** `unwanted` are the codes that do not concern the game. */
  constructor(private readonly unwanted: readonly string[] = []) {}

  warn(warning: Note, place?: Place): void {
    if (this.unwanted.includes(warning.code)) return;
    if (this.listed.length < mostListed) this.listed.push({ severity: "warning", ...warning, ...place });
    else this.unlisted++;
  }

  /** In the file's order, after those about the whole file. */
  diagnostics(): Diagnostic[] {
    const sheets = [undefined, ...new Set(this.listed.map(({ sheet }) => sheet))];
    const sorted = this.listed.toSorted(
      (a, b) =>
        sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
    if (this.unlisted > 0) {
      sorted.push({
        severity: "warning",
        ...note("more-warnings", "{count} more warnings are not listed.", { count: this.unlisted }),
      });
    }
    return sorted;
  }
}

/** The error that stopped a reader, then the warnings before it. */
export function failure(error: unknown, report: Report): Diagnostic[] {
  // Anything but a refusal comes from the caller's object, such as a getter that throws.
  const refusal =
    error instanceof Refusal
      ? error
      : new Refusal(
          note("unreadable", "The source cannot be read: {reason}", {
            reason: error instanceof Error ? error.message : "?",
          }),
        );
  return [{ severity: "error", ...refusal.note, ...refusal.place }, ...report.diagnostics()];
}
