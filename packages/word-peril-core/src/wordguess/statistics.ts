import type { RecordFormat } from "../storage/record";
import { isObject, isWhole } from "../type-guards";
import type { GameView } from "./view";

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

export const statisticsFormat: RecordFormat<Statistics> = {
  version: 1,
  empty: Object.freeze({
    games: 0,
    words: 0,
    wins: 0,
    bestScore: 0,
    streak: 0,
    bestStreak: 0,
    tries: Object.freeze({}),
  }),
  read({ games, words, wins, bestScore, streak, bestStreak, tries }) {
    const counts = { games, words, wins, bestScore, streak, bestStreak };
    const hasTries =
      isObject(tries) &&
      Object.entries(tries).every(([attempt, count]) => /^[1-9]\d{0,3}$/.test(attempt) && isWhole(count));
    return hasTries && Object.values(counts).every((count) => isWhole(count))
      ? ({ ...counts, tries } as Statistics)
      : undefined;
  },
  write: (statistics) => statistics,
};

/** Adds the word that a view has just finished. */
export function withWord(old: Statistics, { result, wordNumber, guesses, score }: GameView): Statistics {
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
