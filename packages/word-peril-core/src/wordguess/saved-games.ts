import { inUse } from "../storage/error";
import type { Keeper } from "../storage/keeper";
import { OwnRecord } from "../storage/own-record";
import { StoredRecord } from "../storage/record";
import { isListOf, isText } from "../type-guards";
import { gameEvents, tableOf, type Game, type Setup } from "./game";
import { restoreGame, saveGame } from "./save";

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
  readonly #record: StoredRecord<Stored | null>;

  constructor(
    keeper: Keeper,
    key: string,
    words: Setup["words"],
    private readonly current: () => Saved,
    onRead: () => void,
  ) {
    super(keeper, key, onRead);
    this.#record = new StoredRecord<Stored | null>(keeper, key, {
      version: 1,
      empty: null,
      read({ game, waiting = [], typed, stamp }) {
        if (!isText(game) || !isListOf(waiting, isText)) return undefined;
        const games: Games = [restoreGame(game, words), ...waiting.map((each) => restoreGame(each, words))];
        return { games, typed: isText(typed) ? typed : "", stamp: isText(stamp) ? stamp : game };
      },
      write(stored) {
        const [game, ...waiting] = stored!.games.map(saveGame);
        return { game, waiting, typed: stored!.typed, stamp: stored!.stamp };
      },
    });
  }

  protected async read(): Promise<Saved | undefined> {
    const stored = await this.#record.read();
    this.claim.see(stored?.stamp);
    return stored ?? undefined;
  }

  protected async write(): Promise<void> {
    const mine = { ...this.current(), stamp: this.claim.nextStamp() };
    await this.#record.update((old) => {
      if (old && this.claim.isForeign(old.stamp) && old.games.some((game) => mustStay(game, mine.games[0])))
        throw inUse(this.key);
      return mine;
    });
  }
}

const movesIn = (game: Game): number => gameEvents(game).length - 1;
const isUnderWay = (game: Game): boolean => movesIn(game) > 0 && tableOf(game).state.phase !== "over";

/** A day's game counts even when it is over, since it is played only once. */
function mustStay(stored: Game, own: Game): boolean {
  const { day } = tableOf(own);
  return day === undefined ? isUnderWay(stored) : tableOf(stored).day === day && movesIn(stored) > 0;
}

/** Joins the saved games to one that began before they could be read. A player who is past the first word is not interrupted. */
export function resumeGames(own: Game, [saved, ...waiting]: Games): Games {
  if (tableOf(own).day !== undefined)
    return [
      mustStay(saved, own) || (movesIn(own) === 0 && tableOf(saved).day === tableOf(own).day) ? saved : own,
    ];
  const isSavedFirst =
    tableOf(own).state.wordNumber === 1 &&
    (movesIn(own) === 0 || (isUnderWay(saved) && movesIn(saved) >= movesIn(own)));
  const [first, second] = isSavedFirst ? [saved, own] : [own, saved];
  return [first, ...[second, ...waiting].filter(isUnderWay)];
}
