import { startOfDay } from "../../daily/days";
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

export const noResults: Results = { games: [], bests: {} };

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
