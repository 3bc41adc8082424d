import type { RecordFormat } from "../../storage/record";
import { isListOf, isObject, isText } from "../../type-guards";
import { checkOptions, type ListOptions } from "../options";

/** A list as it was written, with the choices that say how to read it. */
export interface ShelfList {
  /** Stays the same through every edit and rename. */
  id: string;
  name: string;
  text: string;
  options: ListOptions;
  /** The `record` of its puzzleset. */
  record: string;
  /** Its text before the last spell of editing. */
  earlier?: string;
}

export interface Version {
  list: ShelfList;
  stamp: string;
}

export interface StoredList {
  newest?: Version;
  /** What other tabs wrote and this one never saw, until each is a list of its own. */
  displaced: Version[];
}

export function isVersion(value: unknown): value is Version {
  if (!isObject(value) || !isObject(value.list)) return false;
  const { id, name, text, options, record, earlier = "" } = value.list;
  if (isObject(options)) checkOptions(options);
  return isObject(options) && [value.stamp, id, name, text, record, earlier].every(isText);
}

export const listFormat: RecordFormat<StoredList> = {
  version: 1,
  empty: { displaced: [] },
  read: ({ newest, displaced }) =>
    isVersion(newest) && isListOf(displaced, isVersion) ? { newest, displaced } : undefined,
  write: (stored) => stored,
};
