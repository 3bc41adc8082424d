import * as v from "valibot";
import { startOfDay } from "../../daily/days";
import type { Keeper } from "../../storage/keeper";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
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
  /** When it was played, in milliseconds. A daily game has its own day. */
  playedAt: number;
  /** A daily game that was not its day's first try. */
  isPractice?: boolean;
  /** For `restoreGame`. */
  saved: string;
}

interface Best {
  score: number;
  /** The game that set it, and the last day that counted. */
  id: string;
  day?: number;
}

export interface Results {
  games: readonly (Omit<PastGame, "playedAt"> & { day?: number })[];
  bests: Readonly<Record<string, Best>>;
}

export interface ResultsChange extends Results {
  deleted: readonly string[];
}

const gamesKept = 20;

export const noResults: Results = { games: [], bests: {} };

const format: RecordFormat<Results> = {
  version: 1,
  empty: noResults,
  schema: v.object({
    games: v.array(
      v.object({
        id: v.string(),
        endedAt: v.number(),
        title: v.string(),
        saved: v.string(),
        day: v.optional(v.number()),
        isPractice: v.optional(v.boolean()),
      }),
    ),
    bests: v.record(v.string(), v.object({ score: v.number(), id: v.string(), day: v.optional(v.number()) })),
  }),
};

function merge(stored: Results, owed: ResultsChange): Results {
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

export function bestOf(show: Show): SessionSnapshot["best"] {
  const best = show.results.bests[contestOf(show) ?? ""];
  return best && { score: best.score, isNew: best.id === show.match!.id };
}

/** A game that is ended again, after an undo, replaces its first result. */
export function resultOf(show: Show, endedAt: number, isPractice?: boolean): ResultsChange {
  const { id, game, day } = show.match!;
  const title = settingsOf(show).eventTitle || (show.set?.title ?? "");
  const contest = !isPractice && contestOf(show);
  return {
    games: [{ id, endedAt, title, day, saved: saveGame(game), ...(isPractice && { isPractice }) }],
    bests: contest ? { [contest]: { score: timelineOf(game).now.scores[0]!, id, day } } : {},
    deleted: [],
  };
}

export const pastGamesOf = ({ games }: Results): PastGame[] =>
  games
    .map(({ day, ...game }) => ({ ...game, playedAt: day === undefined ? game.endedAt : startOfDay(day) }))
    .reverse();

/** Gives the function that reads the last games' results and the personal bests, after making any change that it is given. */
export function resultsRecord(keeper: Keeper, name: string): (change?: ResultsChange) => Promise<Results> {
  const record = new SharedRecord(keeper, `word-peril:results:${name}`, format, merge);
  return (change) =>
    change
      ? record.change((pending) => ({
          ...merge(pending ?? noResults, change),
          deleted: [
            ...(pending?.deleted.filter((id) => id !== change.games[0]?.id) ?? []),
            ...change.deleted,
          ],
        }))
      : record.catchUp();
}
