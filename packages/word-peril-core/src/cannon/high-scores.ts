import * as v from "valibot";
import { whole } from "../schemas";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { GameStorage } from "../storage/storage";
import { isWhole } from "../type-guards";
import { comparable } from "./items";

/** Whose high score, and at what. A name's case and spacing do not matter. */
export interface Contest {
  mode: string;
  level: number;
  name?: string;
  /** The id of an own list. */
  list?: string;
}

/** The best score of each contest. */
export interface HighScores {
  read(contest: Contest): Promise<number>;
  /** Keeps the score if it is the best, and returns the best. */
  submit(contest: Contest, score: number): Promise<number>;
}

type Scores = Readonly<Record<string, number>>;

const format: RecordFormat<Scores> = {
  version: 1,
  empty: {},
  schema: v.pipe(
    v.object({ scores: v.record(v.string(), whole) }),
    v.transform(({ scores }) => scores),
  ),
  write: (scores) => ({ scores }),
};

const keyOf = ({ mode, level, name = "", list }: Contest): string =>
  `${mode}${list ? `/${list}` : ""}:${level}:${comparable(name)}`;

function bestOf(scores: Scores, others: Scores): Scores {
  const best = { ...scores };
  for (const [key, score] of Object.entries(others)) best[key] = Math.max(best[key] ?? 0, score);
  return best;
}

/** Keeps high scores in a storage. If that fails, it goes on in memory and calls `onError`. */
export function createHighScores(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void } = {},
): HighScores {
  const { read, submit } = openHighScores(new Keeper(storage, options));
  return { read, submit };
}

export function openHighScores(keeper: Keeper): HighScores & { bequeath(list: string): Promise<void> } {
  const record = new SharedRecord(keeper, "cannon:high-scores", format, bestOf);
  return {
    /** The scores from when all own lists shared them go to the first list that asks. */
    async bequeath(list) {
      const heirs = (scores: Scores): Scores => {
        const shared = Object.entries(scores).filter(([key]) => key.startsWith("own:"));
        if (shared.length === 0 || "bequeathed" in scores) return {};
        return {
          bequeathed: 1,
          ...Object.fromEntries(shared.map(([key, score]) => [`own/${list}${key.slice(3)}`, score])),
        };
      };
      if (Object.keys(heirs(await record.catchUp())).length > 0)
        await record.change((owed = {}, scores) => bestOf(owed, heirs(scores)));
    },
    read: async (contest) => (await record.catchUp())[keyOf(contest)] ?? 0,
    async submit(contest, score) {
      // Anything else would damage the record, and with it everyone's scores.
      if (!isWhole(score)) throw new RangeError("A score must be a whole number, from 0.");
      const key = keyOf(contest);
      return (await record.change((owed = {}) => bestOf(owed, { [key]: score })))[key]!;
    },
  };
}
