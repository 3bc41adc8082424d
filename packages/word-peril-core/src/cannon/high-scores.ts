import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { GameStorage } from "../storage/storage";
import { isObject, isWhole } from "../type-guards";
import { comparable } from "./items";

/** Whose high score, and at what. A name's case and spacing do not matter. */
export interface Contest {
  mode: string;
  level: number;
  name?: string;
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
  read: ({ scores }) =>
    isObject(scores) && Object.values(scores).every((score) => isWhole(score))
      ? (scores as Scores)
      : undefined,
  write: (scores) => ({ scores }),
};

const keyOf = ({ mode, level, name = "" }: Contest): string => `${mode}:${level}:${comparable(name)}`;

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
  const record = new SharedRecord(new Keeper(storage, options), "cannon:high-scores", format, bestOf);
  return {
    read: async (contest) => (await record.catchUp())[keyOf(contest)] ?? 0,
    async submit(contest, score) {
      // Anything else would damage the record, and with it everyone's scores.
      if (!isWhole(score)) throw new RangeError("A score must be a whole number, from 0.");
      const key = keyOf(contest);
      return (await record.change((owed = {}) => bestOf(owed, { [key]: score })))[key]!;
    },
  };
}
