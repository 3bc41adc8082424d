import * as v from "valibot";
import { Refusal } from "../lists/diagnostics";
import { note } from "../text/note";
import type { GameShelf } from "./contract";
import { contentOf, listVersion, shelfList } from "./shelf-list";

const version = 1;
const shelved = v.object({ list: shelfList, isDeleted: v.boolean(), versions: v.array(listVersion) });
const file = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ wordPerilShelf: v.literal(version), lists: v.array(shelved) }),
);

const unread = (): Refusal =>
  new Refusal(note("unread-shelf", "Some lists could not be read, so the shelf was not saved. Try again."));

/** Every list, the oldest first, with its plan and its versions. */
export async function writeShelfFile(shelf: GameShelf): Promise<string> {
  const lists: v.InferOutput<typeof shelved>[] = [];
  const labels = await shelf.labels();
  if (!shelf.wasRead()) throw unread();
  for (const { id, isDeleted } of labels.reverse()) {
    const versions = await shelf.versions(id);
    const list = await shelf.peek(id);
    if (!shelf.wasRead(id)) throw unread();
    if (list) lists.push({ list, isDeleted, versions });
  }
  return `${JSON.stringify({ wordPerilShelf: version, lists }, null, 1)}\n`;
}

/** Adds what the shelf lacks, and replaces nothing: a list that differs from its namesake comes beside it. Gives their ids. */
export async function readShelfFile(shelf: GameShelf, text: string): Promise<string[]> {
  const { success, output } = v.safeParse(file, text);
  if (!success)
    throw new Refusal(
      note("bad-shelf", "This saved shelf is cut off, damaged or from a newer version. Nothing was loaded."),
    );
  const ids: string[] = [];
  for (const { list, isDeleted, versions } of output.lists) {
    const own = await shelf.peek(list.id);
    const differs = own && contentOf(own) !== contentOf(list);
    const id = differs ? `${list.id}~${contentOf(list) >>> 0}` : list.id;
    ids.push(id);
    if (await shelf.peek(id)) continue;
    await shelf.addVersions(id, versions);
    await shelf.save({ ...list, id, name: differs ? `${list.name} (2)`.trim() : list.name });
    if (isDeleted) await shelf.delete(id);
  }
  return ids;
}
