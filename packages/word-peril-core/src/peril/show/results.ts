import type { Keeper } from "../../storage/keeper";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
import { copyOf, isListOf, isObject, isText } from "../../type-guards";
import { timelineOf } from "../game/game";
import { saveGame } from "../game/save";
import type { SessionSnapshot } from "./protocol";
import { settingsOf, type Show } from "./state";

/** A game that has ended. */
export interface PastGame {
  id: string;
  /** In milliseconds. */
  endedAt: number;
  title: string;
  /** For `restoreGame`. */
  saved: string;
}

interface Best {
  score: number;
  /** The game that set it, and the last day that counted. */
  id: string;
  day?: number;
}

interface Results {
  games: readonly PastGame[];
  bests: Readonly<Record<string, Best>>;
}

interface Owed extends Results {
  deleted: readonly string[];
}

const gamesKept = 20;
const isPastGame = (value: unknown): value is PastGame =>
  isObject(value) && [value.id, value.title, value.saved].every(isText) && Number.isFinite(value.endedAt);
const isBest = (value: unknown): value is Best =>
  isObject(value) && Number.isFinite(value.score) && isText(value.id);

const format: RecordFormat<Results> = {
  version: 1,
  empty: { games: [], bests: {} },
  read: ({ games, bests }) =>
    isListOf(games, isPastGame) && isObject(bests) && Object.values(bests).every(isBest)
      ? { games, bests: bests as Results["bests"] }
      : undefined,
  write: (results) => results,
};

function merge(stored: Results, owed: Owed): Results {
  const byId = new Map([...stored.games, ...owed.games].map((game) => [game.id, game]));
  const games = [...byId.values()].filter(({ id }) => !owed.deleted.includes(id)).reverse();
  const bests = { ...stored.bests };
  for (const [contest, best] of Object.entries(owed.bests)) {
    const old = bests[contest];
    // A day's puzzles count once: the second time, the answers are known.
    if (!old || best.day === undefined || best.day !== old.day)
      bests[contest] = old && old.score >= best.score ? { ...old, day: best.day } : best;
  }
  return {
    games: games
      .sort((a, b) => b.endedAt - a.endedAt)
      .slice(0, gamesKept)
      .reverse(),
    bests,
  };
}

/** What one player alone is trying to beat, if that is who plays. */
function contestOf({ match, set }: Show): string | undefined {
  const isAlone = match?.hostless && timelineOf(match.game).now.names.length === 1;
  return isAlone ? JSON.stringify([set?.title, match.variantName, match.rounds]) : undefined;
}

/** The last games' results, and personal bests. */
export class ResultsRecord {
  readonly #record: SharedRecord<Results, Owed>;

  constructor(keeper: Keeper, name: string) {
    this.#record = new SharedRecord(keeper, `word-peril:results:${name}`, format, merge);
  }

  async read(): Promise<PastGame[]> {
    return copyOf((await this.#record.catchUp()).games).toReversed();
  }

  bestOf(show: Show): SessionSnapshot["best"] {
    const best = this.#record.value.bests[contestOf(show) ?? ""];
    return best && { score: best.score, isNew: best.id === show.match!.id };
  }

  /** A game that is ended again, after an undo, replaces its first result. */
  add(show: Show, endedAt: number): Promise<unknown> {
    const { id, game, day } = show.match!;
    const title = settingsOf(show).eventTitle || (show.set?.title ?? "");
    const contest = contestOf(show);
    const bests = contest ? { [contest]: { score: timelineOf(game).now.scores[0]!, id, day } } : {};
    const added = { games: [{ id, endedAt, title, saved: saveGame(game) }], bests, deleted: [] };
    return this.#record.change((owed) => ({
      ...merge(owed ?? format.empty, added),
      deleted: owed?.deleted.filter((each) => each !== id) ?? [],
    }));
  }

  delete(id: string): Promise<unknown> {
    return this.#record.change((owed) => ({
      ...format.empty,
      ...owed,
      deleted: [...(owed?.deleted ?? []), id],
    }));
  }
}
