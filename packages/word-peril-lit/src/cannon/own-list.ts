// Word Cannon's use of the shelf and the reader, fetched with them.
import { createList, readList, type Diagnostic, type ShelfList } from "word-peril-core";
import { readOwnList, type Choices, type OwnList } from "word-peril-core/cannon";
import { fetchFile } from "../lists/read-bytes";
import { draftId, shelfOf } from "../lists/shelf";
import type { StageElement } from "../stage/stage-element";

export interface Opened {
  list?: OwnList;
  diagnostics: Diagnostic[];
  /** What the editor starts from: the id of a list on the shelf, or a list that is on none. */
  toEdit?: string | ShelfList;
}

export function openShelfList({ id, name, text, options }: ShelfList): Opened {
  const { items, diagnostics } = readOwnList(text, options);
  return {
    list: items.length > 0 ? { id, name, items, isHeir: id.startsWith(draftId("cannon:")) } : undefined,
    diagnostics,
    toEdit: id,
  };
}

/** The list at `src` has that address for its id. With no id, it is the one that was typed here before there was a shelf. */
export async function openOwnList(
  host: StageElement,
  id: string,
  src: string | undefined,
  signal: AbortSignal,
): Promise<Opened> {
  if (id !== src) {
    const shelf = shelfOf(host);
    await shelf.ready;
    const list = await shelf.lists.open(id || draftId(`cannon:${host.ownKey}`));
    return list ? openShelfList(list) : { diagnostics: [] };
  }
  const file = await fetchFile(id, signal);
  if ("failure" in file) return { diagnostics: [file.failure] };
  const { items, diagnostics } = readOwnList(file.bytes, { name: file.name });
  const { text, title } = readList(file.bytes);
  const name = title ?? file.name.replace(/\.\w{1,5}$/, "");
  return {
    list: items.length > 0 ? { id, name, items, isHeir: true } : undefined,
    diagnostics,
    toEdit: text === undefined ? undefined : createList({ name, text }),
  };
}

/** The choices that a link makes. Rejects for a bad link. */
export async function openLink(
  host: StageElement,
  data: string,
): Promise<Opened & { choices: Partial<Choices> }> {
  const { list, settings } = await shelfOf(host).addLink(data);
  const level = ([1, 2, 3] as const).find((each) => each === settings.level);
  const choices = {
    mode: "own" as const,
    listId: list.id,
    level,
    practice: settings.practice === true,
    aimAssist: settings.aimAssist === true || undefined,
  };
  return { ...openShelfList(list), choices };
}
