import type { Puzzle } from "../board/playable";
import type { Puzzleset } from "../puzzleset/types";
import { isListOf, isText } from "../shapes";
import type { StorageError } from "../storage/error";
import { openRecord, type RecordFormat, type StoredRecord } from "../storage/record";
import type { GameStorage } from "../storage/storage";
import { tidy } from "../text/capitalise";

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

type Played = ReadonlySet<string>;

const format: RecordFormat<Played> = {
  version: 1,
  empty: new Set(),
  read: ({ played }) => (isListOf(played, isText) ? new Set(played) : undefined),
  write: (played) => ({ played: [...played] }),
};

/** The same in every case and language: Turkish dots its capital İ and Greek drops its accents. */
function keyOf(text: string): string {
  const key = tidy(text).toUpperCase();
  return /[İͰ-Ͽ]|\u0307/.test(key) ? key.toLocaleUpperCase("el").normalize().replaceAll("İ", "I") : key;
}

const keysOfFrozenLists = new WeakMap<readonly Puzzle[], string[]>();

function keysOf(puzzles: readonly Puzzle[]): string[] {
  const keys = keysOfFrozenLists.get(puzzles) ?? puzzles.map(({ text }) => keyOf(text));
  if (Object.isFrozen(puzzles)) keysOfFrozenLists.set(puzzles, keys);
  return keys;
}

function unplayedIn({ puzzles }: Puzzleset, played: Played): Puzzle[] {
  const keys = keysOf(puzzles);
  return puzzles.filter((_, index) => !played.has(keys[index]!));
}

/** Keeps the record of played puzzles in a storage. If that fails, it goes on in memory and calls `onError`. */
export function createPuzzleCache(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void } = {},
): PuzzleCache {
  const records = new Map<string, StoredRecord<Played>>();

  function recordOf({ title }: Puzzleset): StoredRecord<Played> {
    const key = `word-peril:played:${keyOf(title)}`;
    if (!records.has(key)) records.set(key, openRecord(storage, key, format, options.onError));
    return records.get(key)!;
  }

  return {
    async unplayed(set) {
      return unplayedIn(set, await recordOf(set).read());
    },

    async draw(set, { order = "random", random = Math.random } = {}) {
      const share = order === "file" ? 0 : random();
      let drawn: Puzzle | undefined;
      let isHandedOut = false;
      await recordOf(set).update((played) => {
        // A retry after a failed write must mark the puzzle that was handed out, not choose again.
        if (!isHandedOut) {
          const left = unplayedIn(set, played);
          drawn = left[Math.min(Math.floor(share * left.length), left.length - 1)];
        }
        return drawn ? new Set(played).add(keyOf(drawn.text)) : played;
      });
      isHandedOut = true;
      return drawn;
    },

    async markPlayed(set, puzzles) {
      const keys = keysOf(puzzles);
      await recordOf(set).update((played) => new Set([...played, ...keys]));
    },

    async reset(set) {
      let before = format.empty;
      await recordOf(set).update((played) => {
        before = played;
        return format.empty;
      });
      const keys = keysOf(set.puzzles);
      const inSet = new Set(keys);
      // Puzzles since edited out of the file come back too, with no clue, so that an undo loses nothing.
      const gone = [...before].filter((key) => !inSet.has(key)).map((text) => ({ clue: "", text }));
      return [...set.puzzles.filter((_, index) => before.has(keys[index]!)), ...gone];
    },
  };
}
