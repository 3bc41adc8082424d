import { isPuzzle, type Puzzle } from "../../board/playable";
import type { Diagnostic } from "../../lists/diagnostics";
import { isListOf, isObject, isText } from "../../type-guards";

/** A titled list of puzzles. */
export interface Puzzleset {
  title: string;
  puzzles: readonly Puzzle[];
}

/** A set with everything that was said about it, or the reason that there is none. */
export type LoadResult =
  | {
      ok: true;
      puzzleset: Puzzleset;
      diagnostics: Diagnostic[];
      omitted: (Puzzle & { code: string; line?: number })[];
      detected: {
        format: string;
        language: string;
        encoding?: string;
        clueColumn?: number;
        puzzleColumn?: number;
      };
      /** The line of the source on which `puzzleset.puzzles[index]` stands. */
      lineOf(index: number): number | undefined;
    }
  | { ok: false; diagnostics: Diagnostic[] };

export function isPuzzleset(value: unknown): value is Puzzleset {
  return isObject(value) && isText(value.title) && isListOf(value.puzzles, isPuzzle);
}
