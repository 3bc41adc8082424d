import * as v from "valibot";
import type { ListOptions } from "../lists/options";
import { listOptions } from "../lists/options-line";
import type { RecordFormat } from "../storage/record";
import { hashText } from "../text/hash";

/** A list. Once it has been imported or edited as a table, its `text` is its rows, and reading them guesses nothing. */
export interface ShelfList {
  /** Stays the same through every edit and rename. */
  id: string;
  name: string;
  text: string;
  options: ListOptions;
  /** The `record` of its puzzleset. */
  record: string;
  /** What it was imported from, for importing again. It is never handed out. */
  source?: { text: string; options: ListOptions };
  /** The title, look and running order that a host has given it in Word Peril. */
  show?: Record<string, unknown>;
}

export interface Stamped {
  /** A list could once hold one earlier text itself. */
  list: ShelfList & { earlier?: string };
  stamp: string;
}

/** A list as it was until something replaced it. */
export interface ListVersion extends Pick<ShelfList, "text" | "options"> {
  /** When it was replaced, in milliseconds since 1970. */
  time: number;
}

export interface StoredList {
  newest?: Stamped;
  /** What other tabs wrote and this one never saw, until each is a list of its own. */
  displaced: Stamped[];
}

export const shelfList = v.object({
  id: v.string(),
  name: v.string(),
  text: v.string(),
  options: listOptions,
  record: v.string(),
  source: v.optional(v.object({ text: v.string(), options: listOptions })),
  show: v.optional(v.record(v.string(), v.unknown())),
});

const stamped = v.object({
  list: v.object({ ...shelfList.entries, earlier: v.optional(v.string()) }),
  stamp: v.string(),
});

export const listFormat: RecordFormat<StoredList> = {
  version: 1,
  empty: { displaced: [] },
  schema: v.object({ newest: stamped, displaced: v.array(stamped) }),
};

const versionsKept = 20;

export const listVersion = v.object({ text: v.string(), options: listOptions, time: v.number() });

// In a record of their own, so that a key press does not write them all.
export const versionsFormat: RecordFormat<ListVersion[]> = {
  version: 1,
  empty: [],
  schema: v.pipe(
    v.object({ versions: v.array(listVersion) }),
    v.transform(({ versions }) => versions),
  ),
  write: (versions) => ({ versions }),
};

/** Each text once, the newest first. */
export function mergeVersions(stored: ListVersion[], added: ListVersion[]): ListVersion[] {
  const oldestFirst = [...stored, ...added].sort((a, b) => a.time - b.time);
  return [...new Map(oldestFirst.map((each) => [each.text, each])).values()]
    .sort((a, b) => b.time - a.time)
    .slice(0, versionsKept);
}

/** Changes whenever a game would read the list differently. */
export const fingerprintOf = ({ name, text, options }: ShelfList): number =>
  hashText(text, hashText(JSON.stringify([name, options])));

/** The same for two copies of a list, though only one may have been shown and so have a plan. */
export const contentOf = (list: ShelfList): number =>
  fingerprintOf({ ...list, options: { ...list.options, plan: undefined } });
