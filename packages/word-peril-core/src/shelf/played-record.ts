import * as v from "valibot";
import { texts } from "../schemas";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { StorageSync } from "../storage/sync";
import { keyOf } from "../text/key";

export type Keys = ReadonlySet<string>;

interface Stored {
  played: Keys;
  /** Names the last reset, so that writing it again does not wipe what others have drawn since. */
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

/** The keys of a set's played puzzles. Games draw on it, and a saved shelf carries it. */
export function playedRecord(sync: StorageSync, title: string, playedKey?: string): PlayedRecord {
  // A title is in capitals, so it cannot be mistaken for a part of the key before it.
  const key =
    playedKey === undefined
      ? `word-peril:played:${keyOf(title)}`
      : `word-peril:played-in:${playedKey}:set:${keyOf(title)}`;
  return new SharedRecord(sync, key, format, merge);
}
