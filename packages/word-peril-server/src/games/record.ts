// How a game is stored. It runs on an in-memory storage, which is written out as one record. So
// after a crash, its room, moves and played puzzles are all from the same moment.
import type { GameStorage, SettingsChange } from "word-peril-core";
import type { Lease, LeasingStorage } from "../redis-storage";
import { idOf } from "../rooms";

export interface Head {
  id: string;
  code: string;
  title: string;
  settings: SettingsChange;
  /** The id that `onJoin` gave for each guest. */
  accounts: Record<string, string>;
  /** The time of the last ending that was reported to `onEnd`. */
  reportedEnd?: number;
}

export interface StoredGame extends Head {
  version: 1;
  time: number;
  bytes: number;
  items: Record<string, string>;
  /** Large items that seldom change are stored separately. This maps each to its storage key. */
  parts: Record<string, string>;
}

export const leaseTime = 8000;
export const gamesPrefix = "word-peril:games:";
const keyOf = (code: string): string => gamesPrefix + code.toLowerCase();
const leaseKeyOf = (code: string): string => `word-peril:leases:${code.toLowerCase()}`;
const isPart = (key: string): boolean => /^word-peril:(set|round|look):/.test(key);

export class LeaseLost extends Error {}

export async function readGame(storage: GameStorage, code: string): Promise<StoredGame | undefined> {
  const text = await storage.getItem(keyOf(code));
  const game = text ? (JSON.parse(text) as StoredGame) : undefined;
  if (game && game.version !== 1) throw new Error(`The game ${code} was stored by a newer version.`);
  return game;
}

/** Takes a game's lease. A storage without leases has only one server, so it always grants one. */
export const takeLease = async (storage: LeasingStorage, code: string): Promise<Lease | undefined> =>
  storage.lease
    ? storage.lease(leaseKeyOf(code), leaseTime)
    : {
        renew: async () => true,
        setItem: async (key, value) => (await storage.setItem(key, value), true),
        removeItem: async (key) => (await storage.removeItem(key), true),
        release: async () => undefined,
      };

export class GameRecord {
  hasChanged = false;
  bytes = 0;
  readonly #items = new Map<string, string>();
  /** The parts that storage has, with the text that each had. */
  #parts = new Map<string, { at: string; text: string }>();

  readonly storage: GameStorage = {
    getItem: (key) => this.#items.get(key) ?? null,
    setItem: (key, value) => {
      // A change to the clock alone is not worth a write.
      this.hasChanged ||= !key.startsWith("word-peril:clock:");
      this.#items.set(key, value);
    },
    removeItem: (key) => void this.#items.delete(key),
  };

  constructor(
    readonly head: Head,
    readonly lease: Lease,
  ) {}

  static async read(
    storage: GameStorage,
    { items, parts, bytes, ...head }: StoredGame,
    lease: Lease,
  ): Promise<GameRecord> {
    const record = Object.assign(new GameRecord(head, lease), { bytes });
    for (const [key, text] of Object.entries(items)) record.#items.set(key, text);
    for (const [key, at] of Object.entries(parts)) {
      const text = await storage.getItem(at);
      if (text === null) throw new Error(`A part of the game ${head.code} is missing from storage.`);
      record.#items.set(key, text);
      record.#parts.set(key, { at, text });
    }
    return record;
  }

  /**
   * Writes new parts, then the record, then removes unused parts. In that order, a crash never
   * leaves a record that names a missing part.
   */
  async write(): Promise<void> {
    const [main, old, all] = [keyOf(this.head.code), this.#parts, [...this.#items]];
    const parts = new Map(
      all
        .filter(([key]) => isPart(key))
        .map(([key, text]) => [
          key,
          old.get(key)?.text === text ? old.get(key)! : { at: `${main}:${idOf(key + text)}`, text },
        ]),
    );
    this.bytes = all.reduce((sum, [, text]) => sum + text.length, 0);
    const text = JSON.stringify({
      ...this.head,
      ...{ version: 1, time: Date.now(), bytes: this.bytes },
      items: Object.fromEntries(all.filter(([key]) => !isPart(key))),
      parts: Object.fromEntries([...parts].map(([key, { at }]) => [key, at])),
    });
    this.hasChanged = false;
    try {
      for (const [key, part] of parts)
        if (part !== old.get(key) && !(await this.lease.setItem(part.at, part.text))) throw new LeaseLost();
      if (!(await this.lease.setItem(main, text))) throw new LeaseLost();
    } catch (error) {
      this.hasChanged = true;
      throw error;
    }
    this.#parts = parts;
    for (const [key, { at }] of old) if (parts.get(key)?.at !== at) await this.lease.removeItem(at);
  }
}

/**
 * Deletes a game. The lease goes first, so that no server can write the game again. The record goes
 * before its parts, so that it never names a missing one.
 */
export async function eraseGame(storage: GameStorage, code: string): Promise<void> {
  await storage.removeItem(leaseKeyOf(code));
  await storage.removeItem(keyOf(code));
  for (const key of await storage.keys!(`${keyOf(code)}:`)) await storage.removeItem(key);
}
