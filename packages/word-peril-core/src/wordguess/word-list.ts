import { guessLanguage } from "../lists/guess-language";
import { share } from "../lists/likeness";
import { tidy } from "../text/capitalise";
import { languageOf, type Language } from "../text/languages";
import { spellIn } from "../text/spell-in";

/** Words in lower case. `answers` may be picked; both they and `guesses` may be guessed. */
export interface WordList {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** The alphabet that they are spelled in. The default is "en". */
  readonly language?: string;
}

/** A word as it is played: in small letters of the alphabet, with other accents folded. */
export function spelled(word: string, language: Language): string | undefined {
  if (language.code === "en" && /^[a-z]+$/.test(word)) return word;
  // A letter at a time, so that a Greek word's last sigma is the same letter as its others.
  return (
    [...(spellIn(word.slice(0, 400), language) ?? "")]
      .map((letter) => letter.toLocaleLowerCase(language.code))
      .join("") || undefined
  );
}

/**
 * Keeps the entries that are words, and tells of each other one. Where some are in lower case, the
 * capitalised ones are names, except in German. English that is asked for by name is a to z alone.
 */
export function wordListOf(
  entries: readonly string[],
  asked?: string,
  leaveOut?: (index: number, isName: boolean) => void,
  found?: Language,
): WordList {
  const texts = entries.map((entry) => tidy(entry.slice(0, 400)));
  const language =
    found ??
    (asked
      ? languageOf(asked)
      : guessLanguage({ entries: texts.map((text, at) => ({ text, clue: "", at })) }));
  // A few accents are loan words, and many are the list's own spelling.
  const folds =
    language.code !== "en" || (!asked && share(texts.slice(0, 2000), (text) => /[^ -~]/.test(text)) > 0.25);
  const words = texts.map((text) =>
    folds || /^[A-Za-z]+$/.test(text) ? spelled(text, language) : undefined,
  );
  const isSmall = (index: number): boolean => texts[index] === texts[index]!.toLowerCase();
  const hasNames = language.code !== "de" && words.some((word, index) => word && isSmall(index));
  const answers = words.filter((word, index): word is string => {
    const isKept = word !== undefined && (!hasNames || isSmall(index));
    if (!isKept) leaveOut?.(index, word !== undefined);
    return isKept;
  });
  return {
    answers: [...new Set(answers)],
    guesses: [],
    ...(language !== languageOf() && { language: language.code }),
  };
}
