import * as v from "valibot";
import { dateOf } from "./days";

export const firstTry = v.object({
  /** The id of the first game started for this day. Any other game is practice. */
  id: v.string(),
  /** The game was started after its day had passed. */
  isLate: v.boolean(),
  /** Word Peril only: the day's puzzles, which stay the same even if the list changes. */
  puzzles: v.optional(
    v.array(v.object({ clue: v.string(), text: v.string(), language: v.optional(v.string()) })),
  ),
  /** Missing until the game has ended. */
  isSolved: v.optional(v.boolean()),
});

export type FirstTry = v.InferOutput<typeof firstTry>;
/** First tries, keyed by day number and player. The player is "" unless the page names one. */
export type Tries = Readonly<Record<string, FirstTry>>;

/**
 * Days solved in a row, each on the day itself. It ends when a day is failed or passes unsolved.
 */
export interface Streak {
  current: number;
  best: number;
}

/** Where a daily game stands. Dates are written as 2027-01-31. */
export interface DailyStatus {
  date: string;
  /** Later than `date` in a past day's game, and in a page that was left open past midnight. */
  today: string;
  /** The day has been tried before, so this game does not count. */
  isPractice: boolean;
  /** For each day that was finished, whether its first try solved it. */
  results: Readonly<Record<string, boolean>>;
}

/**
 * Merges tries. The game stored first for a day stays its first try, and only it can add a result.
 */
export function mergeTries(stored: Tries, added: Tries): Tries {
  const own = Object.entries(added).filter(([key, { id, isSolved }]) => {
    const known = stored[key];
    return !known || (known.id === id && isSolved !== undefined);
  });
  return { ...stored, ...Object.fromEntries(own) };
}

export const tryOn = (tries: Tries, day: number, player = ""): FirstTry | undefined =>
  tries[`${day} ${player}`];

/** The entry to add to the record for a try, or undefined if the record needs no change. */
export function newTry(tries: Tries, day: number, tried: FirstTry, player = ""): Tries | undefined {
  const known = tryOn(tries, day, player);
  if (known && (known.id !== tried.id || [undefined, known.isSolved].includes(tried.isSolved)))
    return undefined;
  return { [`${day} ${player}`]: { ...tried, isLate: known?.isLate ?? tried.isLate } };
}

export function dailyStatus(
  tries: Tries,
  game: { day: number; id?: string },
  today: number,
  player = "",
): { streak: Streak; daily: DailyStatus } {
  const days = new Map(
    Object.entries(tries).flatMap(([key, tried]) =>
      key === `${parseInt(key)} ${player}` ? [[parseInt(key), tried] as const] : [],
    ),
  );
  const runs = new Map<number, number>();
  for (const [day, { isSolved, isLate }] of [...days].sort(([a], [b]) => a - b))
    if (isSolved && !isLate) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const last = days.get(today)?.isSolved === undefined ? today - 1 : today;
  const ended = [...days].flatMap(([day, { isSolved }]) =>
    isSolved === undefined ? [] : [[dateOf(day), isSolved] as const],
  );
  return {
    streak: { current: runs.get(last) ?? 0, best: Math.max(0, ...runs.values()) },
    daily: {
      date: dateOf(game.day),
      today: dateOf(today),
      isPractice: (days.get(game.day)?.id ?? game.id) !== game.id,
      results: Object.fromEntries(ended),
    },
  };
}
