import * as v from "valibot";
import { texts } from "../schemas";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { StorageSync } from "../storage/sync";
import { keyOf } from "../text/key";

export type Keys = ReadonlySet<string>;

interface Stored {
  played: Keys;
  /** Identifies the last reset, so that a retry of it does not clear puzzles played since. */
  resetId?: string;
}

export interface PendingChange {
  added: Keys;
  reset?: { id: string; cleared: Keys };
}

const format: RecordFormat<Stored> = {
  version: 1,
  empty: { played: new Set() },
  schema: v.object({
    played: v.pipe(
      texts,
      v.transform((keys) => new Set(keys)),
    ),
    resetId: v.optional(v.string()),
  }),
  write: ({ played, resetId }) => ({ played: [...played], resetId }),
};

function merge({ played, resetId }: Stored, { added, reset }: PendingChange): Stored {
  const kept = reset && reset.id !== resetId ? [...played].filter((key) => !reset.cleared.has(key)) : played;
  return { played: new Set([...kept, ...added]), resetId: reset?.id ?? resetId };
}

export type PlayedRecord = SharedRecord<Stored, PendingChange>;

/** The record of which puzzles in a set have been played. A shelf file includes it. */
export function playedRecord(sync: StorageSync, title: string, playedKey?: string): PlayedRecord {
  // `keyOf` capitalises the title, so it cannot be confused with the key's lower-case parts.
  const key =
    playedKey === undefined
      ? `word-peril:played:${keyOf(title)}`
      : `word-peril:played-in:${playedKey}:set:${keyOf(title)}`;
  return new SharedRecord(sync, key, format, merge);
}
