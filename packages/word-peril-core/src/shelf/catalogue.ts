import * as v from "valibot";
import type { RecordFormat } from "../storage/record";

/** What the shelf shows of a list without opening it. */
export interface ShelfLabel {
  id: string;
  name: string;
  /** The first words of its text, by which a list with no name can be known. */
  start: string;
  /** When it was last saved, deleted or restored, in milliseconds since 1970. */
  time: number;
  isDeleted: boolean;
}

/** An erased list leaves a blank label, so that another tab cannot bring the list back. */
export type Catalogue = readonly (ShelfLabel & { isErased?: boolean })[];

const label = v.object({
  id: v.string(),
  name: v.string(),
  start: v.string(),
  time: v.number(),
  isDeleted: v.boolean(),
  isErased: v.optional(v.boolean()),
});

export const catalogueFormat: RecordFormat<Catalogue> = {
  version: 1,
  empty: [],
  schema: v.pipe(
    v.object({ lists: v.array(label) }),
    v.transform(({ lists }) => lists),
  ),
  write: (lists) => ({ lists }),
};

/** Keeps the latest label of each list, and sorts the labels newest first. */
export function mergeCatalogues(stored: Catalogue, added: Catalogue): Catalogue {
  const oldestFirst = [...stored, ...added].sort((a, b) => a.time - b.time);
  return [...new Map(oldestFirst.map((label) => [label.id, label])).values()].sort((a, b) => b.time - a.time);
}
