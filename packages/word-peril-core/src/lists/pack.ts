import type { ShelfList } from "./shelf/shelf-list";

const place = '<script type="application/json" id="list">';

/** Puts a list into one of the pages in `word-peril-lit/packed/`. Throws a `RangeError` for any other page. */
export function packList(
  page: string,
  { name, text, options }: Pick<ShelfList, "name" | "text" | "options">,
): string {
  if (!page.includes(`${place}null`)) throw new RangeError("That is not a page to pack a list in.");
  // With no < in it, a list can neither end its element nor begin another.
  return page.replace(
    `${place}null`,
    () => place + JSON.stringify({ name, text, options }).replaceAll("<", "\\u003c"),
  );
}
