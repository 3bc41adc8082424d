import type { Board } from "../board/board";
import type { Handout } from "../session/list-source";
import { type GameName, handoutOf } from "./preview";

const place = /(<script type="application\/json" id="list" data-game="(\w+)">)null/;

/** Fills the place for data in a packed page of one of these kinds. */
export function withData(page: string, kinds: readonly string[], dataFor: (kind: string) => unknown): string {
  if (!kinds.includes(place.exec(page)?.[2] ?? ""))
    throw new RangeError("That is not a page to pack a list in.");
  // With no < in it, a list can neither end its element nor begin another.
  return page.replace(
    place,
    (_, start: string, kind: string) => start + JSON.stringify(dataFor(kind)).replaceAll("<", "\\u003c"),
  );
}

/**
 * Puts what a list plays into one of the games' pages in `word-peril-lit/packed/`. Throws a `RangeError` for any other
 * page, and for a list with nothing to play.
 */
export function packList(page: string, list: Handout): string {
  const { board } = (list.settings?.rules ?? {}) as { board?: Board };
  return withData(page, ["peril", "wordguess", "cannon"], (game) => handoutOf(game as GameName, list, board));
}
