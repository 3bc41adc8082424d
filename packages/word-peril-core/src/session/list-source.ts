import { isGameError } from "../history/error";
import { type Diagnostic, failure, Refusal, Report } from "../lists/diagnostics";
import type { ListOptions } from "../lists/options";
import type { MaybePromise } from "../storage/storage";
import { note, type Note } from "../text/note";
import { isObject } from "../type-guards";

/** A file's content, or why it could not be read. */
export type ListFile = { name: string; bytes: Uint8Array } | { name: string; failure: Diagnostic };

/** The state of loading a session's list. */
export interface ListStatus {
  isLoading: boolean;
  /** The errors and warnings from reading it. If the list cannot be played, the first is the error. */
  diagnostics: readonly Diagnostic[];
  /** The list on the shelf that is in play, if it is one of those. */
  id?: string;
}

/** What a link or a packed page holds. Its settings are untrusted input, so the game checks them. */
export interface Handout {
  name: string;
  text: string;
  options: ListOptions;
  settings?: Record<string, unknown>;
}

/** The commands by which every game plays a list from the shelf. */
export type ListCommand =
  /** `untitled` is the title of a list that has none. */
  | { type: "chooseList"; id: string; untitled?: string }
  /** Reloads the chosen list, which may have been edited or deleted. */
  | { type: "refreshList" }
  /** A link's data, which starts a game, or what a packed page holds. `player` names a pupil who plays alone. */
  | { type: "openHandout"; handout: string | Handout; player?: string };

/** A list on the shelf, or a hand-out that is to go there. */
export type ShelfSource = { id: string } | { handout: string | Handout };

export const isListFile = (value: unknown): value is ListFile =>
  isObject(value) && ("bytes" in value || "failure" in value);

export const hasError = (diagnostics: readonly Diagnostic[]): boolean => diagnostics[0]?.severity === "error";

export const diagnosticsOf = (error: unknown): Diagnostic[] =>
  isGameError(error)
    ? [{ severity: "error", code: error.code, message: error.message }]
    : failure(error, new Report());

/** Turns a failed download of code or words into "reload the page": browsers do not retry `import()`. */
export const fetchPart = <T>(part: MaybePromise<T>): Promise<T> =>
  Promise.resolve(part).catch(() => {
    throw new Refusal(
      note(
        "fetch-failed/part",
        "A part of the game could not be fetched. Check the connection and reload the page.",
      ),
    );
  });

export const noSuchList = (): Note =>
  note("no-such-list", "That list is no longer on the shelf. Choose another.");

/** Resolves to what was loaded, or to diagnostics if loading failed. */
export const orDiagnostics = <Found>(
  loading: Promise<Found>,
): Promise<Found | { diagnostics: readonly Diagnostic[] }> =>
  loading.catch((error: unknown) => ({ diagnostics: diagnosticsOf(error) }));
