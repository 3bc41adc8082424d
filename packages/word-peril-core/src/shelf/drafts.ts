import * as v from "valibot";
import { withFirstPlan } from "../lists/plan-version";
import { readList } from "../lists/read-list";
import { inTime } from "../storage/deadline";
import type { StorageSync } from "../storage/sync";
import { SharedRecord } from "../storage/shared-record";
import type { GameShelf } from "./contract";
import { createList } from "./shelf";
import type { ShelfList } from "./shelf-list";

// A draft is a typed list that one game stored outside the shelf. Drafts are only ever read.

const prefix = "word-peril:draft:";
const schema = v.object({
  text: v.string(),
  title: v.string(),
  language: v.string(),
  swapped: v.boolean(),
  replaced: v.string(),
});
const format = {
  version: 1,
  empty: { text: "", title: "", language: "", swapped: false, replaced: "" },
  schema,
};

/** The id that the draft of this name has on the shelf. */
export const draftId = (name: string): string => `draft:${name}`;

/** Copies stored drafts to the shelf. Returns false if storage failed. */
export async function shelveDrafts(
  shelf: GameShelf,
  sync: StorageSync,
  storageKey: string,
): Promise<boolean> {
  await shelf.labels();
  // If the shelf cannot be read, it may already hold newer copies of the drafts.
  if (shelf.problem() === "storage-failed") return false;
  const keys = await (async () => (await inTime(sync.storage.keys?.(prefix), sync.setTimer)) ?? [])().catch(
    () => [],
  );
  const found = keys.filter((key) => !/:damaged-\d+$/.test(key)).map((key) => key.slice(prefix.length));
  for (const name of new Set([...found, storageKey, `cannon:${storageKey}`])) {
    if ((await shelf.hasKnown(draftId(name))) || (await shelf.hasKnown(`${draftId(name)}:earlier`))) continue;
    const { text, replaced, title, language, swapped } = await new SharedRecord(
      sync,
      prefix + name,
      format,
      (stored) => stored,
    ).catchUp();
    const options = {
      language: language || undefined,
      clueColumn: swapped ? readList(text).detected?.puzzleColumn : undefined,
    };
    const named = (text: string, given = "", options = {}): Partial<ShelfList> => {
      const name = given.trim() || readList(text).title || "My list";
      return withFirstPlan({ text, options, name, record: name });
    };
    if (replaced.trim()) await shelf.save(createList({ id: `${draftId(name)}:earlier`, ...named(replaced) }));
    if (text.trim()) await shelf.save(createList({ id: draftId(name), ...named(text, title, options) }));
  }
  return shelf.problem() !== "storage-failed";
}
