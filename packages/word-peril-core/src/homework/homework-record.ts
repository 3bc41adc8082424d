// What a device keeps of an assignment: each pupil's progress, and the results that a server still lacks.
import * as v from "valibot";
import { latestResults } from "../results/class-record";
import type { Result } from "../results/result";
import { resultSchema } from "../results/result-text";
import { whole } from "../schemas";
import { SharedRecord } from "../storage/shared-record";
import type { StorageSync } from "../storage/sync";
import type { Progress } from "./progress";

export interface StoredProgress {
  /** Each pupil's latest try. */
  pupils: readonly Progress[];
  unsent: readonly Result[];
}

/** `sent` lists the results that the server has received. */
export interface KeptChange extends StoredProgress {
  sent: readonly Pick<Result, "id" | "time">[];
}

export const noChange: KeptChange = { pupils: [], unsent: [], sent: [] };

/** Merges the progress of two tabs on the same try. A finished item keeps its first outcome. */
function joinTabs(earlier: Progress | undefined, later: Progress): Progress {
  if (earlier?.result.id !== later.result.id) return later;
  const wasOpen = new Set(earlier.open);
  const items = later.result.items.map((item, place) =>
    wasOpen.has(place) ? item : earlier.result.items[place]!,
  );
  const open = later.open.filter((place) => wasOpen.has(place));
  return { open, result: { ...later.result, items, isFinished: open.length === 0 } };
}

export function mergeKept(old: StoredProgress, { pupils, unsent, sent }: KeptChange): StoredProgress {
  const latest = new Map<string, Progress>();
  for (const each of [...old.pupils, ...pupils].sort((a, b) => a.result.time - b.result.time))
    latest.set(each.result.player.id, joinTabs(latest.get(each.result.player.id), each));
  return {
    pupils: [...latest.values()],
    unsent: latestResults([...old.unsent, ...unsent])
      .filter(({ id, time }) => !sent.some((each) => each.id === id && each.time >= time))
      .map((result) =>
        [latest.get(result.player.id)?.result, result].find((each) => each?.id === result.id)!,
      ),
  };
}

const schema = v.object({
  pupils: v.array(v.object({ result: resultSchema, open: v.array(whole) })),
  unsent: v.array(resultSchema),
});

/** Gives the function that reads the record, after making any change that it is given. */
export function homeworkRecord(
  sync: StorageSync,
  id: string,
): (change?: KeptChange) => Promise<StoredProgress> {
  const format = { version: 1, empty: { pupils: [], unsent: [] }, schema };
  const record = new SharedRecord<StoredProgress, KeptChange>(
    sync,
    `homework:pupils:${id}`,
    format,
    mergeKept,
  );
  return (change) =>
    change
      ? record.change((pending = noChange) => ({
          ...mergeKept(pending, change),
          sent: [...pending.sent, ...change.sent],
        }))
      : record.catchUp();
}
