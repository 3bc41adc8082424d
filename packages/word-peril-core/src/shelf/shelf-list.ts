import * as v from "valibot";
import type { ListOptions } from "../lists/options";
import { listOptions } from "../lists/options-line";
import { withFirstPlan } from "../lists/plan-version";
import type { RecordFormat } from "../storage/record";
import { hashText } from "../text/hash";

/**
 * A list on the shelf. After an import or an edit in the table, `text` holds the rows in the exact
 * format, which is read without guessing.
 */
export interface ShelfList {
  /** Stays the same through every edit and rename. */
  id: string;
  name: string;
  text: string;
  options: ListOptions;
  /** The name under which its played puzzles are recorded: the `record` of its puzzleset. */
  record: string;
  /** What it was imported from, for importing again. It is never handed out. */
  source?: { text: string; options: ListOptions };
  /** The title, look and running order that a host has given it in Word Peril. */
  show?: Record<string, unknown>;
}

export const listWithId = (id: string, given: Partial<ShelfList> = {}): ShelfList => ({
  name: "",
  text: "",
  options: {},
  record: `list ${id}`,
  ...given,
  id,
});

/** The id under which another version of a list is kept beside it. */
export const copyId = (id: string, mark: string | number): string => `${id}~${mark}`;

export const isCopyOf = (id: string, other: string): boolean => other.startsWith(copyId(id, ""));

/** The list's name with the first number that no other list has. */
export function copyName({ name }: ShelfList, others: readonly { name: string }[]): string {
  const stem = name.replace(/ ?\(\d\d?\)$/, "");
  for (let number = 2; ; number++) {
    const numbered = `${stem} (${number})`.trim();
    if (!others.some((other) => other.name === numbered)) return numbered;
  }
}

export interface Stamped {
  /** A stored list may have one earlier text in `earlier`, which is read as a version. */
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
  /**
   * Other tabs' edits that were overwritten unseen. Each stays here until it is saved as a list.
   */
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
  version: 2,
  empty: { displaced: [] },
  schema: v.pipe(
    v.object({ version: v.number(), newest: stamped, displaced: v.array(stamped) }),
    v.transform(({ version, newest, displaced }) => {
      const current = (each: Stamped): Stamped =>
        version === 1 ? { ...each, list: withFirstPlan(each.list) } : each;
      return { newest: current(newest), displaced: displaced.map(current) };
    }),
  ),
};

const versionsKept = 20;

export const listVersion = v.object({ text: v.string(), options: listOptions, time: v.number() });

// Versions have a separate record, so that they are not all rewritten on each key press.
export const versionsFormat: RecordFormat<ListVersion[]> = {
  version: 2,
  empty: [],
  schema: v.pipe(
    v.object({ version: v.number(), versions: v.array(listVersion) }),
    v.transform(({ version, versions }) => (version === 1 ? versions.map(withFirstPlan) : versions)),
  ),
  write: (versions) => ({ versions }),
};

/** Keeps one version of each text, newest first. */
export function mergeVersions(stored: ListVersion[], added: ListVersion[]): ListVersion[] {
  const oldestFirst = [...stored, ...added].sort((a, b) => a.time - b.time);
  return [...new Map(oldestFirst.map((each) => [each.text, each])).values()]
    .sort((a, b) => b.time - a.time)
    .slice(0, versionsKept);
}

/** Changes whenever a game would read the list differently. */
export const fingerprintOf = ({ name, text, options }: ShelfList): number =>
  hashText(text, hashText(JSON.stringify([name, options])));

/** A fingerprint that ignores the plan, since only one of two copies of a list may have one yet. */
export const contentOf = (list: ShelfList): number =>
  fingerprintOf({ ...list, options: { ...list.options, plan: undefined } });
