import { type Game, gameEvents, tableOf } from "../game";

/** The current game, then any unfinished games that are waiting to be resumed. */
export type Games = readonly [Game, ...Game[]];

export interface Saved {
  games: Games;
  /** The letters of a guess that has not been made yet. */
  typed: string;
}

const movesIn = (game: Game): number => gameEvents(game).length - 1;
export const isUnderWay = (game: Game): boolean => movesIn(game) > 0 && tableOf(game).state.phase !== "over";

/**
 * Whether a stored game must not be overwritten. That is one under way, or a begun daily game for
 * the same day, even if it is over, since a day is played only once.
 */
export function mustStay(stored: Game, own: Game): boolean {
  const { day } = tableOf(own);
  return day === undefined ? isUnderWay(stored) : tableOf(stored).day === day && movesIn(stored) > 0;
}

/** Hard mode is compared too, so that it can still be changed before the first guess. */
const isSameDay = (one: Game, other: Game): boolean =>
  tableOf(one).day === tableOf(other).day && tableOf(one).rules.hard === tableOf(other).rules.hard;

/**
 * Merges the saved games with the one that began before storage answered. A player who is past the
 * first word is not interrupted.
 */
export function resumeGames(own: Game, { games: [saved, ...waiting], typed }: Saved): Games {
  if (tableOf(own).day !== undefined)
    return [mustStay(saved, own) || (movesIn(own) === 0 && isSameDay(saved, own)) ? saved : own];
  // Drop an untouched saved game if its word is no longer in the list.
  if (movesIn(saved) === 0 && !typed && !tableOf(own).pool.includes(tableOf(saved).state.answer))
    return [own, ...waiting];
  const isSavedFirst =
    tableOf(own).state.wordNumber === 1 &&
    (movesIn(own) === 0 || (isUnderWay(saved) && movesIn(saved) >= movesIn(own)));
  const [first, second] = isSavedFirst ? [saved, own] : [own, saved];
  return [first, ...[second, ...waiting].filter(isUnderWay)];
}
