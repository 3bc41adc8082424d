import type { Puzzle } from "../../board/playable";
import type { StorageError } from "../../storage/error";
import { StorageSync } from "../../storage/sync";
import type { GameStorage } from "../../storage/storage";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keyOf } from "../../text/key";
import { PlayedPuzzles } from "./played";

/** Remembers which puzzles of each set have been played. */
export interface PuzzleCache {
  unplayed(set: Puzzleset): Promise<readonly Puzzle[]>;
  /**
   * Takes an unplayed puzzle and marks it as played. Overlapping calls never return the same one;
   * across tabs or processes that needs the storage's `updateItem`.
   */
  draw(
    set: Puzzleset,
    options?: { order?: "random" | "file"; random?: () => number },
  ): Promise<Puzzle | undefined>;
  markPlayed(set: Puzzleset, puzzles: readonly Puzzle[]): Promise<void>;
  /** Forgets the set's record and returns what had been played, which `markPlayed` can put back. */
  reset(set: Puzzleset): Promise<readonly Puzzle[]>;
}

/** Keeps the record of played puzzles in a storage. If that fails, it goes on in memory and calls `onError`. */
export function createPuzzleCache(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void } = {},
): PuzzleCache {
  const played = new PlayedPuzzles(new StorageSync(storage, options));
  return {
    async unplayed(set) {
      const keys = await played.read(set);
      return set.puzzles.filter(({ text }) => !keys.has(keyOf(text)));
    },
    draw: (set, { order, random = Math.random } = {}) =>
      played.draw(set, order === "file" ? 0 : random(), []),
    markPlayed: (set, puzzles) => played.mark(set, puzzles),
    reset: (set) => played.reset(set),
  };
}
