import { type Game, gameEvents, tableOf } from "../game";

/** The game that is being played, then any that were found unfinished once it had begun. */
export type Games = readonly [Game, ...Game[]];

export interface Saved {
  games: Games;
  /** The letters of a guess that has not been made yet. */
  typed: string;
}

const movesIn = (game: Game): number => gameEvents(game).length - 1;
export const isUnderWay = (game: Game): boolean => movesIn(game) > 0 && tableOf(game).state.phase !== "over";

/** A day's game counts even when it is over, since it is played only once. */
export function mustStay(stored: Game, own: Game): boolean {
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
