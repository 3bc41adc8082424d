import type { Puzzle } from "../../board/playable";
import { freshSeed } from "../../random";
import type { StorageSync } from "../../storage/sync";
import { type Keys, type PendingChange, playedRecord, type PlayedRecord } from "../../shelf/played-record";
import { keyOf } from "../../text/key";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keysOf, placesIn, unplayedAt } from "./answers";

const adding = (pending: PendingChange | undefined, puzzles: readonly Puzzle[]): PendingChange => ({
  ...pending,
  added: new Set([...(pending?.added ?? []), ...keysOf(puzzles)]),
});

// The default titles of a list. Unrelated lists share such a record, so a reset clears only its own puzzles.
const isUntitled = ({ title, record }: Puzzleset): boolean =>
  ["", "PUZZLES", "MY LIST"].includes(keyOf(record ?? title));

/** The played puzzles of each set. */
export class PlayedPuzzles {
  readonly #records = new Map<string, PlayedRecord>();

  constructor(
    private readonly sync: StorageSync,
    private readonly playedKey?: string,
  ) {}

  /** The played keys as last read or written, without asking storage. */
  known(set: Puzzleset): Keys {
    return this.#recordOf(set).value.played;
  }

  async read(set: Puzzleset): Promise<Keys> {
    return (await this.#recordOf(set).catchUp()).played;
  }

  /** Picks a puzzle that is neither played nor `taken`, by `share` (0 to 1), and marks it as played. */
  async draw(set: Puzzleset, share: number, taken: readonly Puzzle[]): Promise<Puzzle | undefined> {
    let drawn: Puzzle | undefined;
    await this.#recordOf(set).change((pending, { played }) => {
      drawn = unplayedAt(set, new Set([...played, ...keysOf(taken)]), share);
      return adding(pending, drawn ? [drawn] : []);
    });
    return drawn;
  }

  async mark(set: Puzzleset, puzzles: readonly Puzzle[]): Promise<void> {
    await this.#recordOf(set).change((pending) => adding(pending, puzzles));
  }

  async reset(set: Puzzleset): Promise<readonly Puzzle[]> {
    const places = placesIn(set.puzzles);
    const isCleared = (key: string): boolean => places.has(key) || !isUntitled(set);
    let cleared: string[] = [];
    await this.#recordOf(set).change((pending, { played }) => {
      cleared = [...played].filter(isCleared);
      const stillCleared = [...(pending?.reset?.cleared ?? [])].filter((key) => !played.has(key));
      return {
        added: new Set([...(pending?.added ?? [])].filter((key) => !isCleared(key))),
        reset: { id: freshSeed(), cleared: new Set([...stillCleared, ...cleared]) },
      };
    });
    const inSet = cleared.flatMap((key) => places.get(key) ?? []).sort((a, b) => a - b);
    // Also return keys that are no longer in the file, with no clue, so that an undo restores them too.
    const gone = cleared.filter((key) => !places.has(key)).map((text) => ({ clue: "", text }));
    return [...inSet.map((place) => set.puzzles[place]!), ...gone];
  }

  /** Retries each record that is out of step with storage. */
  async catchUp(): Promise<void> {
    await Promise.all([...this.#records.values()].map((record) => record.isBehind && record.catchUp()));
  }

  /** Removes the records that have been used here. */
  async erase(): Promise<void> {
    await Promise.all([...this.#records.values()].map((record) => record.erase()));
  }

  #recordOf(set: Puzzleset): PlayedRecord {
    const title = set.record ?? set.title;
    const key = keyOf(title);
    if (!this.#records.has(key)) this.#records.set(key, playedRecord(this.sync, title, this.playedKey));
    return this.#records.get(key)!;
  }
}
