import { note, type Note } from "../text/note";
import type { ListOptions } from "./options";

/** Something that the loader refused, mended, assumed or left out. `line` and `column` count from 1. */
export interface Diagnostic {
  severity: "error" | "warning";
  code: string;
  message: string;
  /** The id and `values` are all that is needed to translate the message. */
  id?: string;
  values?: Note["values"];
  line?: number;
  column?: number;
  /** In a workbook, `line` is a row of this sheet. */
  sheet?: string;
  /** Which of several files it concerns. */
  file?: string;
  /**
   * When the reader had to guess, the message's sentences: the first entry, then each assumption.
   */
  parts?: readonly Note[];
  /** Other likely ways to read the list. Merge one into the options that were given. */
  alternatives?: readonly ListOptions[];
}

export interface Place {
  sheet?: string;
  line?: number;
  column?: number;
}

const mostOfAKind = 10;

/** A fatal problem. Readers throw it, and `loadPuzzleset` turns it into a diagnostic. */
export class Refusal extends Error {
  constructor(
    readonly note: Note,
    readonly place: Place = {},
  ) {
    super(note.message);
  }
}

/**
 * Collects warnings. Doubts (codes that start with `assumed-`) are joined into one warning. After
 * ten warnings with one code, the rest are only counted.
 */
export class Report {
  /** The first entry, which shows how an unsure list was read. */
  example: { clue: string; text: string } | undefined;
  /** Called for every warning except doubts and unwanted ones, even if it is only counted. */
  onWarning: ((warning: Note, place?: Place) => void) | undefined;
  #listed: Diagnostic[] = [];
  #counts = new Map<string, number>();
  #doubts = new Map<string, { doubt: Note; place?: Place; alternatives: ListOptions[] }>();

  /** `unwanted` are the codes that do not concern the game. */
  constructor(private readonly unwanted: readonly string[] = []) {}

  warn(warning: Note, place?: Place, ...alternatives: ListOptions[]): void {
    const { id, code } = warning;
    if (code.startsWith("assumed-")) {
      if (!this.#doubts.has(id)) this.#doubts.set(id, { doubt: warning, place, alternatives });
      return;
    }
    if (!this.unwanted.includes(code)) this.onWarning?.(warning, place);
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    if (count <= mostOfAKind) this.#listed.push({ severity: "warning", ...warning, ...place });
  }

  countOf(...codes: string[]): number {
    return codes.reduce((sum, code) => sum + (this.#counts.get(code) ?? 0), 0);
  }

  /** Copies what another report has collected, and its `onWarning`. */
  follow(other: Report): void {
    [this.example, this.onWarning, this.#listed] = [other.example, other.onWarning, [...other.#listed]];
    [this.#counts, this.#doubts] = [new Map(other.#counts), new Map(other.#doubts)];
  }

  #unsure(): Diagnostic[] {
    const doubts = [...this.#doubts.values()];
    const [first] = doubts;
    if (!first) return [];
    const { clue = "", text = "" } = this.example ?? {};
    const example = clue.trim()
      ? note("first-entry", 'The first entry was read as the clue "{clue}" and the answer "{text}".', {
          clue: clue.trim(),
          text: text.trim(),
        })
      : note("first-entry/alone", 'The first entry was read as "{text}".', { text: text.trim() });
    const parts = [...(this.example ? [example] : []), ...doubts.map(({ doubt }) => doubt)];
    const others = doubts.flatMap(({ alternatives }) => alternatives);
    return [
      {
        severity: "warning",
        ...first.doubt,
        ...first.place,
        parts,
        message: parts.map(({ message }) => message).join(" "),
        alternatives: [...new Map(others.map((each) => [JSON.stringify(each), each])).values()],
      },
    ];
  }

  /** In order: the doubts, warnings about the whole file, the rest by position, and the counts. */
  diagnostics(): Diagnostic[] {
    const listed = this.#listed.filter(({ code }) => !this.unwanted.includes(code));
    const sheets = [undefined, ...new Set(listed.map(({ sheet }) => sheet))];
    listed.sort(
      (a, b) =>
        sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
    const counted = [...this.#counts].flatMap(([kind, count]): Diagnostic | [] =>
      count > mostOfAKind && !this.unwanted.includes(kind)
        ? {
            severity: "warning",
            ...note("more-warnings", "{count} more warnings of the kind {kind} are not listed.", {
              count: count - mostOfAKind,
              kind,
            }),
          }
        : [],
    );
    return [...this.#unsure(), ...listed, ...counted];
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

/** Whether the reader had to guess, so that the list should be shown before it plays. */
export const isUnsure = ([first]: readonly Diagnostic[]): boolean =>
  first?.code.startsWith("assumed-") ?? false;
