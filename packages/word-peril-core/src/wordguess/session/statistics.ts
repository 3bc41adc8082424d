import * as v from "valibot";
import { whole } from "../../schemas";
import { Claim } from "../../storage/claim";
import type { StorageSync } from "../../storage/sync";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
import type { GameView } from "../view";

/** Totals over every finished word. A game counts from its first finished word. */
export interface Statistics {
  games: number;
  words: number;
  wins: number;
  bestScore: number;
  /** Words solved in a row. */
  streak: number;
  bestStreak: number;
  /** How many words were solved on each try, from 1. */
  tries: Readonly<Record<number, number>>;
}

/** The words that a session has finished since its last successful write. */
interface Run {
  /** The session's id, a colon, and the run's number. */
  id: string;
  totals: Statistics;
  /** The words solved before its first miss. */
  opening: number;
}

interface Stored {
  totals: Statistics;
  /** What has been counted from each recent run, so that a repeated write counts nothing twice. */
  counted: Readonly<Record<string, Statistics>>;
}

const runsRemembered = 20;
const none: Statistics = { games: 0, words: 0, wins: 0, bestScore: 0, streak: 0, bestStreak: 0, tries: {} };

const totals = v.object({
  games: whole,
  words: whole,
  wins: whole,
  bestScore: whole,
  streak: whole,
  bestStreak: whole,
  tries: v.record(v.pipe(v.string(), v.regex(/^[1-9]\d{0,3}$/)), whole),
});

const format: RecordFormat<Stored> = {
  version: 1,
  empty: { totals: none, counted: {} },
  schema: v.pipe(
    v.object({ ...totals.entries, counted: v.optional(v.record(v.string(), totals), {}) }),
    v.transform(({ counted, ...totals }) => ({ totals, counted })),
  ),
  write: ({ totals, counted }) => ({ ...totals, counted }),
};

/** Adds the word that a view has just finished. */
function withWord(old: Statistics, { result, wordNumber, guesses, score }: GameView): Statistics {
  const isWin = result?.solved === true;
  const streak = isWin ? old.streak + 1 : 0;
  return {
    games: old.games + (wordNumber === 1 ? 1 : 0),
    words: old.words + 1,
    wins: old.wins + (isWin ? 1 : 0),
    bestScore: Math.max(old.bestScore, score),
    streak,
    bestStreak: Math.max(old.bestStreak, streak),
    tries: isWin ? { ...old.tries, [guesses.length]: (old.tries[guesses.length] ?? 0) + 1 } : old.tries,
  };
}

function merge({ totals, counted }: Stored, { id, totals: run, opening }: Run): Stored {
  const seen = counted[id] ?? none;
  const words = run.words - seen.words;
  const tries = { ...totals.tries };
  for (const attempt of Object.keys(run.tries).map(Number))
    tries[attempt] = (tries[attempt] ?? 0) + run.tries[attempt]! - (seen.tries[attempt] ?? 0);
  const streak = run.streak >= words ? totals.streak + words : run.streak;
  const session = id.slice(0, id.indexOf(":") + 1);
  const others = Object.entries(counted).filter(([other]) => !other.startsWith(session));
  return {
    totals: {
      games: totals.games + run.games - seen.games,
      words: totals.words + words,
      wins: totals.wins + run.wins - seen.wins,
      bestScore: Math.max(totals.bestScore, run.bestScore),
      streak,
      bestStreak: Math.max(totals.bestStreak, run.bestStreak, streak, totals.streak + opening - seen.words),
      tries,
    },
    counted: Object.fromEntries([...others.slice(1 - runsRemembered), [id, run]]),
  };
}

export function openStatistics(
  sync: StorageSync,
  name?: string,
): {
  read(): Promise<Statistics>;
  count(finished: GameView): void;
} {
  const record = new SharedRecord(sync, `wordguess:statistics${name ? `:${name}` : ""}`, format, merge);
  const claim = new Claim();
  return {
    async read() {
      const { totals } = await record.catchUp();
      return { ...totals, tries: { ...totals.tries } };
    },
    count(view) {
      void record.change((run = { id: claim.nextStamp(), totals: none, opening: 0 }) => {
        const totals = withWord(run.totals, view);
        return { id: run.id, totals, opening: totals.streak === totals.words ? totals.words : run.opening };
      });
    },
  };
}
