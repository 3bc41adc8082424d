import * as v from "valibot";
import { texts } from "../../schemas";
import { inUse } from "../../storage/error";
import type { StorageSync } from "../../storage/sync";
import { OwnRecord } from "../../storage/own-record";
import { type RecordFormat, StoredRecord } from "../../storage/record";
import type { Setup } from "../game";
import { restoreGame, saveGame } from "../save";
import { mustStay, type Saved } from "./resume";

interface Stored extends Saved {
  stamp: string;
}

export class SavedGames extends OwnRecord<Saved> {
  #current!: Saved;
  readonly #record: StoredRecord<Stored | null>;
  readonly #older: StoredRecord<Stored | null> | undefined;

  /** If `key` has no game, `olderKey` is read: it is the daily game's key without the date. */
  constructor(
    sync: StorageSync,
    key: string,
    olderKey: string | undefined,
    words: Setup["words"],
    onRead: () => void,
  ) {
    super(sync, key, onRead);
    const format: RecordFormat<Stored | null> = {
      version: 1,
      empty: null,
      schema: v.pipe(
        v.object({
          game: v.string(),
          waiting: v.optional(texts, []),
          typed: v.optional(v.string(), ""),
          stamp: v.optional(v.string()),
        }),
        v.transform(({ game, waiting, typed, stamp = game }): Stored => ({
          games: [restoreGame(game, words), ...waiting.map((each) => restoreGame(each, words))],
          typed,
          stamp,
        })),
      ),
      write({ games, ...rest }) {
        const [game, ...waiting] = games.map(saveGame);
        return { game, waiting, ...rest };
      },
    };
    this.#record = new StoredRecord(sync, key, format);
    this.#older = olderKey === undefined ? undefined : new StoredRecord(sync, olderKey, format, key);
  }

  keep(saved: Saved): Promise<unknown> {
    this.#current = saved;
    return this.save();
  }

  takeWith(saved: Saved): void {
    this.#current = saved;
    this.take();
  }

  protected async read(): Promise<Saved | undefined> {
    const stored = await this.#record.read();
    this.claim.see(stored?.stamp);
    return stored ?? (await this.#older?.read()) ?? undefined;
  }

  protected async write(): Promise<void> {
    const mine = { ...this.#current, stamp: this.claim.nextStamp() };
    await this.#record.update((old) => {
      if (old && this.claim.isForeign(old.stamp) && old.games.some((game) => mustStay(game, mine.games[0])))
        throw inUse(this.key);
      return mine;
    });
  }
}
