import * as v from "valibot";
import { Refusal } from "../lists/diagnostics";
import { withFirstPlan } from "../lists/plan-version";
import { texts } from "../schemas";
import type { StorageSync } from "../storage/sync";
import { note } from "../text/note";
import type { GameShelf } from "./contract";
import { playedRecord } from "./played-record";
import { contentOf, copyId, copyName, listVersion, shelfList } from "./shelf-list";

const version = 2;
const shelved = v.object({
  list: shelfList,
  isDeleted: v.boolean(),
  versions: v.array(listVersion),
  played: v.optional(texts, []),
});
const file = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ wordPerilShelf: v.picklist([1, version]), lists: v.array(shelved) }),
  v.transform(({ wordPerilShelf, lists }) =>
    wordPerilShelf === 1
      ? lists.map((each) => ({
          ...each,
          list: withFirstPlan(each.list),
          versions: each.versions.map(withFirstPlan),
        }))
      : lists,
  ),
);

const unread = (): Refusal =>
  new Refusal(note("unread-shelf", "Some lists could not be read, so the shelf was not saved. Try again."));

/** Every list, the oldest first, with its plan, its versions and its played puzzles. */
export async function writeShelfFile(shelf: GameShelf, sync: StorageSync): Promise<string> {
  const lists: v.InferOutput<typeof shelved>[] = [];
  const labels = await shelf.labels();
  if (!shelf.wasRead()) throw unread();
  for (const { id, isDeleted } of labels.reverse()) {
    const versions = await shelf.versions(id);
    const list = await shelf.peek(id);
    if (!shelf.wasRead(id)) throw unread();
    if (!list) continue;
    const record = playedRecord(sync, list.record);
    const { played } = await record.catchUp();
    if (!record.wasRead) throw unread();
    lists.push({ list, isDeleted, versions, played: [...played] });
  }
  return `${JSON.stringify({ wordPerilShelf: version, lists }, null, 1)}\n`;
}

/**
 * Adds a file's lists to the shelf and returns their ids. Nothing is replaced: a list whose id is
 * taken by different content is added as a copy.
 */
export async function readShelfFile(shelf: GameShelf, sync: StorageSync, text: string): Promise<string[]> {
  const { success, output } = v.safeParse(file, text);
  if (!success)
    throw new Refusal(
      note("bad-shelf", "This saved shelf is cut off, damaged or from a newer version. Nothing was loaded."),
    );
  const ids: string[] = [];
  for (const { list, isDeleted, versions, played } of output) {
    const own = await shelf.peek(list.id);
    const differs = own && contentOf(own) !== contentOf(list);
    const id = differs ? copyId(list.id, contentOf(list) >>> 0) : list.id;
    ids.push(id);
    if (await shelf.peek(id)) continue;
    if (played.length > 0) await playedRecord(sync, list.record).change(() => ({ added: new Set(played) }));
    await shelf.addVersions(id, versions);
    await shelf.save({ ...list, id, name: differs ? copyName(list, await shelf.labels()) : list.name });
    if (isDeleted) await shelf.delete(id);
  }
  return ids;
}
