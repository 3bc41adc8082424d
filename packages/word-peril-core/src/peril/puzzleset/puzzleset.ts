import { isPuzzle, type Puzzle } from "../../board/playable";
import type { Diagnostic } from "../../lists/diagnostics";
import type { Detected } from "../../lists/entries";
import { isListOf, isObject, isText } from "../../type-guards";

/** A titled list of puzzles. */
export interface Puzzleset {
  title: string;
  puzzles: readonly Puzzle[];
  /** The name under which its played puzzles are kept, so that its title may change. The default is the title. */
  record?: string;
}

/** A set with its warnings, or the errors that stopped it from loading. */
export type LoadResult =
  | {
      ok: true;
      puzzleset: Puzzleset;
      diagnostics: Diagnostic[];
      omitted: (Puzzle & { code: string; line?: number })[];
      detected: Detected;
      /** The line of the source on which `puzzleset.puzzles[index]` stands. */
      lineOf(index: number): number | undefined;
    }
  | { ok: false; diagnostics: Diagnostic[] };

export function isPuzzleset(value: unknown): value is Puzzleset {
  return (
    isObject(value) &&
    isText(value.title) &&
    (value.record === undefined || isText(value.record)) &&
    isListOf(value.puzzles, isPuzzle)
  );
}
