import type { RecordFormat } from "../../storage/record";
import { isListOf, isObject, isText } from "../../type-guards";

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

export type Catalogue = readonly ShelfLabel[];

const isLabel = (value: unknown): value is ShelfLabel =>
  isObject(value) &&
  isText(value.id) &&
  isText(value.name) &&
  isText(value.start) &&
  Number.isFinite(value.time) &&
  typeof value.isDeleted === "boolean";

export const catalogueFormat: RecordFormat<Catalogue> = {
  version: 1,
  empty: [],
  read: ({ lists }) => (isListOf(lists, isLabel) ? lists : undefined),
  write: (lists) => ({ lists }),
};

/** The later label of each list, the newest first. */
export function mergeCatalogues(stored: Catalogue, added: Catalogue): Catalogue {
  const oldestFirst = [...stored, ...added].sort((a, b) => a.time - b.time);
  return [...new Map(oldestFirst.map((label) => [label.id, label])).values()].sort((a, b) => b.time - a.time);
}
