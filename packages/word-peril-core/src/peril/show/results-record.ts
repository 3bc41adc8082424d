import * as v from "valibot";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
import type { StorageSync } from "../../storage/sync";
import { noResults, type Results, type ResultsChange } from "./results";

const gamesKept = 20;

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

function merge(stored: Results, pending: ResultsChange): Results {
  const byId = new Map([...stored.games, ...pending.games].map((game) => [game.id, game]));
  const games = [...byId.values()].filter(({ id }) => !pending.deleted.includes(id)).reverse();
  const bests = { ...stored.bests };
  for (const [contest, best] of Object.entries(pending.bests)) {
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

/** Gives the function that reads the last games' results and the personal bests, after making any change that it is given. */
export function resultsRecord(sync: StorageSync, name: string): (change?: ResultsChange) => Promise<Results> {
  const record = new SharedRecord(sync, `word-peril:results:${name}`, format, merge);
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
