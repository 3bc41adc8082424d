import * as v from "valibot";
import { whole } from "../../schemas";
import type { StorageError } from "../../storage/error";
import { StorageSync } from "../../storage/sync";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
import type { GameStorage } from "../../storage/storage";
import { isWhole } from "../../type-guards";
import { comparable } from "../items";
import { PupilRecords } from "./pupil-records";
import { bestOf, type Pupil, pupilId, scoreKey, type Scores } from "./pupils";

/**
 * What a high score is kept for: a mode, a level and a name. A name's case and spacing are ignored.
 */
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

const format: RecordFormat<Scores> = {
  version: 1,
  empty: {},
  schema: v.pipe(
    v.object({ scores: v.record(v.string(), whole) }),
    v.transform(({ scores }) => scores),
  ),
  write: (scores) => ({ scores }),
};

const sharedKey = (contest: Contest): string => `${scoreKey(contest)}:${comparable(contest.name ?? "")}`;

/**
 * One record of high scores for all names. A session reads it, but saves new scores in each pupil's
 * own record.
 */
export const sharedScores = (sync: StorageSync): SharedRecord<Scores, Scores> =>
  new SharedRecord(sync, "cannon:high-scores", format, bestOf);

export const highScore = ({ scores }: Pupil, shared: Scores, contest: Contest): number =>
  Math.max(scores[scoreKey(contest)] ?? 0, shared[sharedKey(contest)] ?? 0);

/**
 * Copies `own` mode scores that have no list id to this list. Only the first list to ask gets them.
 */
export async function migrateSharedScores(
  record: SharedRecord<Scores, Scores>,
  list: string,
): Promise<Scores> {
  const moved = (scores: Scores): Scores => {
    const shared = Object.entries(scores).filter(([key]) => key.startsWith("own:"));
    if (shared.length === 0 || "bequeathed" in scores) return {};
    return {
      bequeathed: 1,
      ...Object.fromEntries(shared.map(([key, score]) => [`own/${list}${key.slice(3)}`, score])),
    };
  };
  const scores = await record.catchUp();
  return Object.keys(moved(scores)).length > 0
    ? record.change((pending = {}, scores) => bestOf(pending, moved(scores)))
    : scores;
}

/** Keeps high scores in a storage. If that fails, it goes on in memory and calls `onError`. */
export function createHighScores(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void } = {},
): HighScores {
  const sync = new StorageSync(storage, options);
  const [pupils, shared] = [new PupilRecords(sync), sharedScores(sync)];
  const read = async (contest: Contest): Promise<number> =>
    highScore(...(await Promise.all([pupils.read(pupilId(contest.name ?? "")), shared.catchUp()])), contest);
  return {
    read,
    async submit(contest, score) {
      // An invalid score would make the whole record unreadable, and lose everyone's scores.
      if (!isWhole(score)) throw new RangeError("A score must be a whole number, from 0.");
      await shared.change((pending = {}) => bestOf(pending, { [sharedKey(contest)]: score }));
      return read(contest);
    },
  };
}
