import { createList, type ShelfList } from "word-peril-core";
import type { StageElement } from "../stage/stage-element";
import { shelfOf } from "./shelf";

/** Readies the game of a packed page, and gives the list that the page holds. */
export async function unpackList(game: StageElement): Promise<ShelfList | undefined> {
  const json = document.getElementById("list")!.textContent!;
  // A browser may give all the files on a disk one storage, so each goes by its content.
  const id = `packed-${[...json].reduce((hash, character) => (Math.imul(hash, 31) + character.codePointAt(0)!) | 0, 0).toString(36)}`;
  const packed = JSON.parse(json) as Partial<ShelfList> | null;
  document.documentElement.lang = navigator.language;
  Object.assign(game, { storageKey: id, autofocus: true });
  if (!packed) return undefined;
  const list = createList({ ...packed, id });
  document.title = list.name || document.title;
  if (!(await shelfOf(game).lists.open(id))) await shelfOf(game).save(list);
  return list;
}
