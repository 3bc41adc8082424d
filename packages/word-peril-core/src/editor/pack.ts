import type { Board } from "../board/board";
import type { Handout } from "../session/list-source";
import { type GameName, handoutOf } from "./preview";

const place = /(<script type="application\/json" id="list" data-game="(\w+)">)null/;

/** Puts JSON into a packed page's data element. Throws unless the page is one of `kinds`. */
export function withData(page: string, kinds: readonly string[], dataFor: (kind: string) => unknown): string {
  if (!kinds.includes(place.exec(page)?.[2] ?? ""))
    throw new RangeError("That is not a page to pack a list in.");
  // Escape "<", so that the data cannot close the script element or open another.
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
