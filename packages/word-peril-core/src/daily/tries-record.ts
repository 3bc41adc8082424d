import * as v from "valibot";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { StorageSync } from "../storage/sync";
import { firstTry, mergeTries, type Tries } from "./tries";

const format: RecordFormat<Tries> = {
  version: 1,
  empty: {},
  schema: v.pipe(
    v.object({ tries: v.record(v.string(), firstTry) }),
    v.transform(({ tries }) => tries),
  ),
  write: (tries) => ({ tries }),
};

export type TriesRecord = SharedRecord<Tries, Tries>;

export const triesRecord = (sync: StorageSync, key: string): TriesRecord =>
  new SharedRecord(sync, key, format, mergeTries);

export const addTries = (record: TriesRecord, added: Tries): Promise<Tries> =>
  record.change((pending) => ({ ...pending, ...added }));
