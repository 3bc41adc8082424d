import * as v from "valibot";
import type { Keeper } from "../storage/keeper";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import { dateOf } from "./days";

const firstTry = v.object({
  /** The game that began the day. Any other is practice. */
  id: v.string(),
  /** It was begun after its day. */
  isLate: v.boolean(),
  /** Word Peril's, so that the day keeps them whatever happens to the list. */
  puzzles: v.optional(
    v.array(v.object({ clue: v.string(), text: v.string(), language: v.optional(v.string()) })),
  ),
  /** Missing until it has ended. */
  isSolved: v.optional(v.boolean()),
});

export type FirstTry = v.InferOutput<typeof firstTry>;
type Tries = Record<string, FirstTry>;

/** Days solved in a row, each on the day itself. It lasts until today is missed or over. */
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

const format: RecordFormat<{ tries: Tries }> = {
  version: 1,
  empty: { tries: {} },
  schema: v.object({ tries: v.record(v.string(), firstTry) }),
};

function merge({ tries }: { tries: Tries }, owed: Tries): { tries: Tries } {
  const own = Object.entries(owed).filter(([key, { id }]) => (tries[key]?.id ?? id) === id);
  return { tries: { ...tries, ...Object.fromEntries(own) } };
}

/** Each day's first try. `player` tells apart those whom a page names. */
export class FirstTries {
  readonly #record: SharedRecord<{ tries: Tries }, Tries>;
  /** What is on its way to the record, so that a snapshot need not wait for storage. */
  readonly #own: Tries = {};

  constructor(keeper: Keeper, key: string) {
    this.#record = new SharedRecord(keeper, key, format, merge);
  }

  read(): Promise<unknown> {
    return this.#record.catchUp();
  }

  erase(): Promise<void> {
    return this.#record.erase();
  }

  get #tries(): Tries {
    return merge(this.#record.value, this.#own).tries;
  }

  of(day: number, player = ""): FirstTry | undefined {
    return this.#tries[`${day} ${player}`];
  }

  /** Gives a promise only if there is something to write. */
  keep(day: number, tried: FirstTry, player = ""): Promise<unknown> | undefined {
    const known = this.of(day, player);
    if (known && (known.id !== tried.id || known.isSolved === tried.isSolved)) return undefined;
    const change = { [`${day} ${player}`]: { ...tried, isLate: known?.isLate ?? tried.isLate } };
    Object.assign(this.#own, change);
    return this.#record.change((owed) => ({ ...owed, ...change }));
  }

  status(
    game: { day: number; id?: string },
    today: number,
    player = "",
  ): { streak: Streak; daily: DailyStatus } {
    const days = new Map(
      Object.entries(this.#tries).flatMap(([key, tried]) =>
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
}
