// What a teacher's device keeps: results, the assignments that were set, and the teacher's corrections.
import * as v from "valibot";
import { latestResults } from "../results/class-record";
import type { Result } from "../results/result";
import { resultSchema } from "../results/result-text";
import type { RecordFormat } from "../storage/record";
import { keyOf } from "../text/key";
import { type Assignment, assignmentSchema } from "./assignment";

export interface ClassBook {
  results: readonly Result[];
  /** `key` reads an assignment's results from its `server`, until it `isClosed`. */
  assignments: readonly { assignment: Assignment; server?: string; key?: string; isClosed?: boolean }[];
  /** Spellings that the teacher has merged, the earliest first. */
  renamed: readonly { from: string; to: string }[];
  /** Results that the teacher has removed, so that a server does not bring them back. */
  removed: readonly Pick<Result, "id" | "time">[];
}

export const emptyBook: ClassBook = { results: [], assignments: [], renamed: [], removed: [] };

const text = v.string();

export const bookFormat: RecordFormat<ClassBook> = {
  version: 1,
  empty: emptyBook,
  schema: v.object({
    results: v.array(resultSchema),
    assignments: v.array(
      v.object({
        assignment: assignmentSchema,
        server: v.optional(text),
        key: v.optional(text),
        isClosed: v.optional(v.boolean()),
      }),
    ),
    renamed: v.array(v.object({ from: text, to: text })),
    removed: v.array(v.object({ id: text, time: v.number() })),
  }),
};

const once = <Each>(all: Each[], nameOf: (each: Each) => string): Each[] => [
  ...new Map(all.map((each) => [nameOf(each), each])).values(),
];

/** Merges `given` into the record. Merging the same data twice changes nothing. */
export function mergeBooks(old: ClassBook, given: Partial<ClassBook>): ClassBook {
  const added = { ...emptyBook, ...given };
  const removed = once(
    [...old.removed, ...added.removed].sort((a, b) => a.time - b.time),
    ({ id }) => id,
  );
  const removedAt = new Map(removed.map(({ id, time }) => [id, time]));
  const closedLast = [...old.assignments, ...added.assignments].sort(
    (a, b) => Number(a.isClosed ?? 0) - Number(b.isClosed ?? 0),
  );
  return {
    results: latestResults([...old.results, ...added.results]).filter(
      ({ id, time }) => time > (removedAt.get(id) ?? -1),
    ),
    assignments: once(closedLast, ({ assignment }) => assignment.id),
    renamed: once([...old.renamed, ...added.renamed], ({ from, to }) => `${keyOf(from)}\n${keyOf(to)}`),
    removed,
  };
}

/** The results with this title, under the names that the teacher has settled on. */
export function resultsUnder({ results, renamed }: ClassBook, title: string): Result[] {
  const settled = (given: string): string =>
    renamed.reduce((name, { from, to }) => (keyOf(name) === keyOf(from) ? to : name), given);
  return results
    .filter(({ list }) => keyOf(list.title) === keyOf(title))
    .map((result) => ({ ...result, player: { ...result.player, name: settled(result.player.name) } }));
}

/** The list titles, the one with the latest result first. Titles with no results come last. */
export function titlesIn({ results, assignments }: ClassBook): string[] {
  const titles = [
    ...results.map(({ list }) => list.title).reverse(),
    ...assignments.map(({ assignment }) => assignment.title).reverse(),
  ];
  return once(titles, keyOf);
}
