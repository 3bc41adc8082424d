import type { Puzzle } from "../../board/playable";
import type { StorageError } from "../../storage/error";
import { openRecord, type RecordFormat, type StoredRecord } from "../../storage/record";
import type { GameStorage } from "../../storage/storage";
import { tidy } from "../../text/capitalise";
import { isListOf, isText } from "../../type-guards";
import type { Puzzleset } from "../puzzleset/puzzleset";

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

const keysOf = (puzzles: readonly Puzzle[]): string[] => puzzles.map(({ text }) => keyOf(text));

const placesInFrozenLists = new WeakMap<readonly Puzzle[], Map<string, number[]>>();

/** Where each key stands in a list. A session's list is frozen, so a round costs no look-up for each of its puzzles. */
function placesIn(puzzles: readonly Puzzle[]): Map<string, number[]> {
  const known = placesInFrozenLists.get(puzzles);
  if (known) return known;
  const places = new Map<string, number[]>();
  keysOf(puzzles).forEach((key, place) => places.get(key)?.push(place) ?? places.set(key, [place]));
  if (Object.isFrozen(puzzles)) placesInFrozenLists.set(puzzles, places);
  return places;
}

/** The places of the played puzzles, in order. */
function playedPlaces({ puzzles }: Puzzleset, played: Played): number[] {
  const places = placesIn(puzzles);
  return [...played].flatMap((key) => places.get(key) ?? []).sort((a, b) => a - b);
}

const countLeft = (set: Puzzleset, played: Played): number =>
  set.puzzles.length - playedPlaces(set, played).length;

/** The puzzle that stands a share of the way through the unplayed ones. */
function unplayedAt(set: Puzzleset, played: Played, share: number): Puzzle | undefined {
  const taken = playedPlaces(set, played);
  const left = set.puzzles.length - taken.length;
  if (left === 0) return undefined;
  let place = Math.min(Math.floor(share * left), left - 1);
  for (const each of taken) if (each <= place) place++;
  return set.puzzles[place];
}

/** A session needs only the count, and a list of 100,000 takes a frame to make. */
export interface CountingCache extends Omit<PuzzleCache, "draw"> {
  countUnplayed(set: Puzzleset): Promise<number>;
  /** `draw` and the count after it, in one trip to storage. */
  drawAndCount(...args: Parameters<PuzzleCache["draw"]>): Promise<{ puzzle?: Puzzle; unplayed: number }>;
}

/** Keeps the record of played puzzles in a storage. If that fails, it goes on in memory and calls `onError`. */
export function createPuzzleCache(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void } = {},
): PuzzleCache {
  const { unplayed, drawAndCount, markPlayed, reset } = createCountingCache(storage, options.onError);
  return { unplayed, draw: async (...args) => (await drawAndCount(...args)).puzzle, markPlayed, reset };
}

export function createCountingCache(
  storage: GameStorage,
  onError?: (error: StorageError) => void,
): CountingCache {
  const records = new Map<string, StoredRecord<Played>>();

  function recordOf({ title }: Puzzleset): StoredRecord<Played> {
    const key = `word-peril:played:${keyOf(title)}`;
    if (!records.has(key)) records.set(key, openRecord(storage, key, format, onError));
    return records.get(key)!;
  }

  return {
    async unplayed(set) {
      const played = await recordOf(set).read();
      return set.puzzles.filter(({ text }) => !played.has(keyOf(text)));
    },

    async countUnplayed(set) {
      return countLeft(set, await recordOf(set).read());
    },

    async drawAndCount(set, { order = "random", random = Math.random } = {}) {
      const share = order === "file" ? 0 : random();
      let drawn: Puzzle | undefined;
      let isHandedOut = false;
      const after = await recordOf(set).update((played) => {
        // A retry after a failed write must mark the puzzle that was handed out, not choose again.
        if (!isHandedOut) drawn = unplayedAt(set, played, share);
        return drawn ? new Set(played).add(keyOf(drawn.text)) : played;
      });
      isHandedOut = true;
      return { puzzle: drawn, unplayed: countLeft(set, after) };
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
