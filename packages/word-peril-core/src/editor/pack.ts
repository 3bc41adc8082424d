import type { Board } from "../board/board";
import type { Handout } from "../session/list-source";
import { type GameName, handoutOf } from "./preview";

const place = /(<script type="application\/json" id="list" data-game="(peril|wordguess|cannon)">)null/;

/**
 * Puts what a list plays into one of the pages in `word-peril-lit/packed/`. Throws a `RangeError` for any other
 * page, and for a list with nothing to play.
 */
export function packList(page: string, list: Handout): string {
  if (!place.test(page)) throw new RangeError("That is not a page to pack a list in.");
  const { board } = (list.settings?.rules ?? {}) as { board?: Board };
  // With no < in it, a list can neither end its element nor begin another.
  return page.replace(
    place,
    (_, start: string, game: GameName) =>
      start + JSON.stringify(handoutOf(game, list, board)).replaceAll("<", "\\u003c"),
  );
}
