import { startOfDay } from "../../daily/days";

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
  /** The id of the game that set the score. `day` is the last daily game that counted. */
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

export const noResults: Results = { games: [], bests: {} };

export const pastGamesOf = ({ games }: Results): PastGame[] =>
  games
    .map(({ day, ...game }) => ({ ...game, playedAt: day === undefined ? game.endedAt : startOfDay(day) }))
    .reverse();
