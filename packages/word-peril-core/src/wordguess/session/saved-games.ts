import * as v from "valibot";
import { texts } from "../../schemas";
import { inUse } from "../../storage/error";
import type { Keeper } from "../../storage/keeper";
import { OwnRecord } from "../../storage/own-record";
import { type RecordFormat, StoredRecord } from "../../storage/record";
import { type Game, gameEvents, type Setup, tableOf } from "../game";
import { restoreGame, saveGame } from "../save";

/** The game that is being played, then any that were found unfinished once it had begun. */
export type Games = readonly [Game, ...Game[]];

export type Saved = Omit<Stored, "stamp">;

interface Stored {
  games: Games;
  /** The letters of a guess that has not been made yet. */
  typed: string;
  stamp: string;
}

export class SavedGames extends OwnRecord<Saved> {
  #current!: Saved;
  readonly #record: StoredRecord<Stored | null>;
  readonly #older: StoredRecord<Stored | null> | undefined;

  /** A day's game is also looked for under `olderKey`, where each day's replaced the one before. */
  constructor(
    keeper: Keeper,
    key: string,
    olderKey: string | undefined,
    words: Setup["words"],
    onRead: () => void,
  ) {
    super(keeper, key, onRead);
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
    this.#record = new StoredRecord(keeper, key, format);
    this.#older = olderKey === undefined ? undefined : new StoredRecord(keeper, olderKey, format, key);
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

const movesIn = (game: Game): number => gameEvents(game).length - 1;
export const isUnderWay = (game: Game): boolean => movesIn(game) > 0 && tableOf(game).state.phase !== "over";

/** A day's game counts even when it is over, since it is played only once. */
function mustStay(stored: Game, own: Game): boolean {
  const { day } = tableOf(own);
  return day === undefined ? isUnderWay(stored) : tableOf(stored).day === day && movesIn(stored) > 0;
}

/** Until the first guess, hard mode can still be turned on or off. */
const isSameDay = (one: Game, other: Game): boolean =>
  tableOf(one).day === tableOf(other).day && tableOf(one).rules.hard === tableOf(other).rules.hard;

/** Joins the saved games to one that began before they could be read. A player who is past the first word is not interrupted. */
export function resumeGames(own: Game, { games: [saved, ...waiting], typed }: Saved): Games {
  if (tableOf(own).day !== undefined)
    return [mustStay(saved, own) || (movesIn(own) === 0 && isSameDay(saved, own)) ? saved : own];
  // A word that nobody has begun gives way if it has been edited out of the list.
  if (movesIn(saved) === 0 && !typed && !tableOf(own).pool.includes(tableOf(saved).state.answer))
    return [own, ...waiting];
  const isSavedFirst =
    tableOf(own).state.wordNumber === 1 &&
    (movesIn(own) === 0 || (isUnderWay(saved) && movesIn(saved) >= movesIn(own)));
  const [first, second] = isSavedFirst ? [saved, own] : [own, saved];
  return [first, ...[second, ...waiting].filter(isUnderWay)];
}
