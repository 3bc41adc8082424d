import { detectLanguage } from "../lists/detect/language";
import type { ListEntry } from "../lists/entries";
import { tidy } from "../text/capitalise";
import { languageOf, type Language } from "../text/languages";
import { isEmoji } from "../text/pictures";
import { spellIn } from "../text/spell-in";

/** Words in lower case. `answers` may be picked; both they and `guesses` may be guessed. */
export interface WordList {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** The alphabet that they are spelled in. The default is "en". */
  readonly language?: string;
  /** How a word is written, where that is not how it is guessed: `{ cafe: "café" }`. */
  readonly written?: Readonly<Record<string, string>>;
  /** The answers that have a day in a daily game, each with its date, as 2027-01-31. */
  readonly dates?: Readonly<Record<string, string>>;
  /** The answers that have a picture: a `data:` address, or emoji. */
  readonly pictures?: Readonly<Record<string, string>>;
  /** Present if only part of a list was loaded: the word lengths that the whole list has. */
  readonly lengths?: readonly number[];
}

/** A word as it is played: in small letters of the alphabet, with other accents folded. */
export function spelled(word: string, language: Language): string | undefined {
  if (language.code === "en" && /^[a-z]+$/.test(word)) return word;
  // Lower-case one letter at a time, so that a final Greek sigma becomes σ like any other, not ς.
  return (
    [...(spellIn(word.slice(0, 400), language) ?? "")]
      .map((letter) => letter.toLocaleLowerCase(language.code))
      .join("") || undefined
  );
}

const article =
  /^(?:(?:the|an?|to|der|die|das|eine?|l[aeo]s?|une?|un[ao]|el|il|gli|[ao]s|o|uma?|de|het|een|en|ett?) |l')(?=\p{L}+$)/iu;

/**
 * Makes a word list from the entries that are single words, and calls `leaveOut` for the rest. If
 * at least half are in lower case, capitalised ones are left out as names, except in German. If
 * English is `asked` for, words with accents are left out too.
 */
export function wordListOf(
  entries: readonly string[],
  asked?: string,
  leaveOut?: (index: number, isName: boolean) => void,
  found?: Language,
  entryAt?: (index: number) => ListEntry,
): WordList {
  const phrases = entries.map((entry) => tidy(entry.slice(0, 400)));
  const texts = phrases.map((phrase) => phrase.replace(article, ""));
  const language =
    found ??
    languageOf(asked ?? detectLanguage({ entries: texts.map((text, at) => ({ text, clue: "", at })) }));
  const folds = language.code !== "en" || !asked;
  const words = texts.map((text) =>
    folds || /^[A-Za-z]+$/.test(text) ? spelled(text, language) : undefined,
  );
  const isSmall = (index: number): boolean =>
    texts[index] !== phrases[index] || texts[index] === texts[index]!.toLowerCase();
  const small = words.filter((word, index) => word && isSmall(index)).length;
  const hasNames = language.code !== "de" && small * 2 >= words.filter(Boolean).length;
  const written = new Map<string, string>();
  const [dates, pictures] = [new Map<string, string>(), new Map<string, string>()];
  words.forEach((word, index) => {
    if (word === undefined || (hasNames && !isSmall(index))) return leaveOut?.(index, word !== undefined);
    const { date, clue = "", picture = isEmoji(clue) ? clue : undefined } = entryAt?.(index) ?? {};
    if (picture && !pictures.has(word)) pictures.set(word, picture);
    if (date && !dates.has(word)) dates.set(word, date);
    if (!written.has(word)) written.set(word, texts[index]!.toLocaleLowerCase(language.code));
  });
  const accented = [...written].filter(([word, text]) => word !== text);
  return {
    answers: [...written.keys()],
    ...(accented.length > 0 && { written: Object.fromEntries(accented) }),
    ...(dates.size > 0 && { dates: Object.fromEntries(dates) }),
    ...(pictures.size > 0 && { pictures: Object.fromEntries(pictures) }),
    guesses: [],
    ...(language !== languageOf() && { language: language.code }),
  };
}

export const asWritten = (word: string, { written = {} }: WordList): string =>
  Object.hasOwn(written, word) ? written[word]! : word;

export const dateOfWord = (word: string, { dates = {} }: WordList): string | undefined =>
  Object.hasOwn(dates, word) ? dates[word] : undefined;

export const pictureOfWord = (word: string, { pictures = {} }: WordList): string | undefined =>
  Object.hasOwn(pictures, word) ? pictures[word] : undefined;
