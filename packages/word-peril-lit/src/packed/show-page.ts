import type { Handout } from "word-peril-core";
import type { StageElement } from "../stage/stage-element";

/** Puts a game in a packed page, with the list that the page holds. */
export function showPage(game: StageElement): void {
  const json = document.getElementById("list")!.textContent!;
  const handout = (JSON.parse(json) as (Handout & { title?: string }) | null) ?? undefined;
  // A browser may share one storage among all local files, so the key is a hash of the page's list.
  const hash = [...json].reduce(
    (hash, character) => (Math.imul(hash, 31) + character.codePointAt(0)!) | 0,
    0,
  );
  const empty = document.documentElement.cloneNode(true) as HTMLElement;
  empty.querySelector("#list")!.textContent = "null";
  game.ownPage = `<!doctype html>\n${empty.outerHTML}`;
  document.documentElement.lang = String(handout?.settings?.language ?? navigator.language);
  document.title = handout?.name || handout?.title || document.title;
  document
    .querySelector("main")!
    .append(
      Object.assign(game, { storageKey: `packed-${hash.toString(36)}`, autofocus: true, packed: handout }),
    );
}
