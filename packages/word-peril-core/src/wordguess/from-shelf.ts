import { Refusal } from "../lists/diagnostics";
import type { LoadOptions } from "../lists/options";
import type { ShelfList } from "../shelf/shelf-list";
import type { Note } from "../text/note";
import { isWhole } from "../type-guards";
import type { Choices } from "./choices";
import { loadWordList } from "./read-word-list";
import { ruleLimits, usualNumWords } from "./rules";
import type { WordList } from "./word-list";

// Wordguess's use of the shelf and the reader, which a page fetches together.

export { SiteShelf } from "../shelf/site-shelf";

export function wordsIn(source: string | Uint8Array, options?: LoadOptions): WordList {
  const {
    words,
    diagnostics: [cause],
  } = loadWordList(source, options);
  if (cause?.severity === "error") throw new Refusal(cause as Note);
  return words;
}

/** A teacher's list is played whole, whatever the lengths of its words, unless a hand-out's settings say otherwise. */
export function choicesFor(
  { id, text, options }: ShelfList,
  settings: Record<string, unknown> = {},
): Partial<Choices> {
  const count = loadWordList(text, options).words.answers.length;
  const given = (["minLength", "maxLength", "numWords"] as const).filter((name) =>
    isWhole(settings[name], 1, ruleLimits[name]),
  );
  return {
    list: `shelf:${id}`,
    minLength: 1,
    maxLength: ruleLimits.maxLength,
    numWords: count > 20 ? usualNumWords : count,
    daily: false,
    ...(settings.hard === true && { hard: true }),
    ...Object.fromEntries(given.map((name) => [name, settings[name]])),
  };
}
