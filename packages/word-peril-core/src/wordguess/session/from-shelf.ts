// The parts of Wordguess that need the shelf and the list reader. They are loaded on demand.
import { Refusal } from "../../lists/diagnostics";
import type { LoadOptions } from "../../lists/options";
import { noSuchList, type ShelfSource } from "../../session/list-source";
import { fingerprintOf } from "../../shelf/shelf-list";
import { type ShelfPlace, SiteShelf } from "../../shelf/site-shelf";
import type { Note } from "../../text/note";
import { isWhole } from "../../type-guards";
import { loadWordList } from "../read-word-list";
import { ruleLimits, usualNumWords } from "../rules";
import type { WordList } from "../word-list";
import type { LoadedList, Message } from "./state";

// A list this short lacks most of the words that a player will try.
const shortList = 500;

export function listIn(
  source: string | Uint8Array,
  name: string,
  options: LoadOptions,
): LoadedList & { words: WordList } {
  const { words, diagnostics } = loadWordList(source, options);
  if (diagnostics[0]?.severity === "error") throw new Refusal(diagnostics[0] as Note);
  return { words, name, anyGuess: words.answers.length < shortList };
}

/**
 * Loads a list from the shelf, with choices that allow words of every length unless a handout's
 * settings say otherwise.
 */
export async function listOnShelf(
  place: ShelfPlace,
  source: ShelfSource,
): Promise<Omit<Extract<Message, { type: "listLoaded" }>, "type" | "request">> {
  const { list, settings, isGone } = await SiteShelf.find(place, source);
  if (!list) return { isGone, diagnostics: [{ severity: "error", ...noSuchList() }] };
  const loaded = listIn(list.text, list.name, list.options);
  const count = loaded.words.answers.length;
  const given = (["minLength", "maxLength", "numWords"] as const).filter((name) =>
    isWhole(settings[name], 1, ruleLimits[name]),
  );
  return {
    list: { ...loaded, fingerprint: fingerprintOf(list) },
    choices: {
      list: `shelf:${list.id}`,
      minLength: 1,
      maxLength: ruleLimits.maxLength,
      numWords: count > 20 ? usualNumWords : count,
      daily: false,
      ...(settings.hard === true && { hard: true }),
      ...Object.fromEntries(given.map((name) => [name, settings[name]])),
    },
  };
}

export async function readShelf(place: ShelfPlace, id: string | undefined): Promise<Message> {
  const { lists } = await SiteShelf.open(place);
  const [labels, list] = await Promise.all([lists.labels(), id ? lists.toPlay(id) : undefined]);
  const shelf = labels.filter(({ isDeleted }) => !isDeleted);
  return { type: "shelfRead", shelf, fingerprint: list && fingerprintOf(list) };
}
