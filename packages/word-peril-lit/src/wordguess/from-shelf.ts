// Wordguess's use of the shelf and the reader, fetched with them.
import type { ListOptions, ShelfList } from "word-peril-core";
import { loadWordList, ruleLimits, type Choices, type WordList } from "word-peril-core/wordguess";
import { labelText } from "../lists/editor/shelf-bar";
import { fetchFile } from "../lists/read-bytes";
import { shelfOf } from "../lists/shelf";
import type { StageElement } from "../stage/stage-element";

export interface NamedWords {
  words: WordList;
  name: string;
}

function wordsIn(source: string | Uint8Array, options?: ListOptions): WordList {
  const {
    words,
    diagnostics: [cause],
  } = loadWordList(source, options);
  if (cause?.severity !== "error") return words;
  throw new Error(
    `${cause.code === "web-page" ? "A word list must be plain text, a workbook or a document. " : ""}${cause.message}`,
    { cause },
  );
}

export async function shelfWords(host: StageElement, id: string): Promise<NamedWords | undefined> {
  const list = await shelfOf(host).lists.open(id);
  return list && { words: wordsIn(list.text, list.options), name: list.name };
}

export async function fileWords(address: string, signal: AbortSignal): Promise<NamedWords> {
  const source = await fetchFile(address, signal);
  if ("failure" in source)
    throw new Error(`${source.failure.message} The built-in lists are english and indonesian.`, {
      cause: source.failure,
    });
  return { words: wordsIn(source.bytes), name: source.name };
}

export async function shelfOptions(host: StageElement, untitled: string): Promise<[string, string][]> {
  const shelf = shelfOf(host);
  await shelf.ready;
  return (await shelf.lists.labels())
    .filter(({ isDeleted }) => !isDeleted)
    .map((label) => [`shelf:${label.id}`, labelText(label, untitled)]);
}

/** A teacher's list is played whole, whatever the lengths of its words. */
export function choicesFor({ id, text, options }: ShelfList): Partial<Choices> {
  const count = loadWordList(text, options).words.answers.length;
  return {
    list: `shelf:${id}`,
    minLength: 1,
    maxLength: ruleLimits.maxLength,
    numWords: count > 20 ? 10 : count,
    daily: false,
  };
}

export async function choicesForList(
  host: StageElement,
  list: string | ShelfList,
): Promise<Partial<Choices>> {
  if (typeof list === "object") await shelfOf(host).save(list);
  const found = typeof list === "object" ? list : await shelfOf(host).lists.open(list);
  return found ? choicesFor(found) : {};
}

/** Rejects for a bad link. */
export async function choicesOfLink(host: StageElement, data: string): Promise<Partial<Choices>> {
  const { list, settings } = await shelfOf(host).addLink(data);
  const given = (["minLength", "maxLength", "numWords"] as const).filter((name) =>
    Number.isInteger(settings[name]),
  );
  return { ...choicesFor(list), ...Object.fromEntries(given.map((name) => [name, settings[name]])) };
}
