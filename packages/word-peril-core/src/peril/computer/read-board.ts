import { type Language, languageWith } from "../../text/languages";
import { foldLetter } from "../../text/letters";
import { spellIn } from "../../text/spell-in";
import type { GameView, Tile } from "../game/view";

export type Round = NonNullable<GameView["round"]>;

/** A run of letter tiles, and the words that it could be. */
export interface BoardWord {
  /** Each tile's letter, or undefined while it is hidden. */
  letters: (string | undefined)[];
  candidates: string[];
  /** How many words of its length the list has. */
  listed: number;
  /** It touches an apostrophe or the like, so it may be only a part of a word. */
  isPart: boolean;
}

const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

/** The words of a length that an alphabet can spell, as its letters. */
function wordsOfLength(words: readonly string[], language: Language, length: number): string[] {
  if (!indexes.has(words)) indexes.set(words, new Map());
  const index = indexes.get(words)!;
  const key = `${language.code} ${length}`;
  if (!index.has(key)) {
    const spelt = words.filter((word) => word.length === length).map((word) => spellIn(word, language) ?? "");
    index.set(
      key,
      [...new Set(spelt)].filter((word) => word.length === length),
    );
  }
  return index.get(key)!;
}

export function readBoard({ tiles, alphabet, usedLetters }: Round, words: readonly string[]): BoardWord[] {
  const language = languageWith(alphabet);
  const symbolOf = (tile: Tile): string =>
    tile.kind === "shown"
      ? (foldLetter(tile.text, language) ?? (tile.text === "'" ? "'" : " "))
      : tile.kind === "hidden"
        ? "_"
        : " ";
  const text = tiles.map((row) => row.map(symbolOf).join("")).join(" ");
  const unused = `[^${usedLetters.join("")} ]`;
  return [...text.matchAll(/[^ ']+/g)].map(({ 0: run, index: at }) => {
    const pattern = new RegExp(`^${run.replaceAll("_", unused)}$`);
    const known = wordsOfLength(words, language, run.length);
    return {
      listed: known.length,
      letters: [...run].map((symbol) => (symbol === "_" ? undefined : symbol)),
      candidates: run.includes("_") ? known.filter((word) => pattern.test(word)) : [run],
      isPart: text[at - 1] === "'" || text[at + run.length] === "'",
    };
  });
}
