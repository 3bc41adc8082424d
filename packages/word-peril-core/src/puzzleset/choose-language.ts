import { quote } from "../board/playable";
import { findLanguage, languageOf, type Language } from "../text/languages";
import type { Report } from "./report";
import type { Entry } from "./types";

const greekOrCyrillic = /[Ͱ-ԯἀ-῿]/;
const sampleSize = 2000;

/** Cyrillic or Greek text gets the alphabet that holds most of its letters. */
function guessLanguage(entries: readonly Entry[]): Language {
  const others = entries.filter(({ text }) => greekOrCyrillic.test(text));
  if (others.length === 0 || others.length * 2 < entries.filter(({ text }) => /\p{L}/u.test(text)).length)
    return languageOf();
  const step = Math.ceil(others.length / sampleSize);
  const sample = others.filter((_, index) => index % step === 0).map(({ text }) => text.slice(0, 100));
  const letters = [...sample.join("").normalize().toLocaleUpperCase("el")];
  const candidates = ["ru", "uk", "el"].map((code) => languageOf(code));
  const held = candidates.map(
    (language) => letters.filter((letter) => language.letters.includes(letter)).length,
  );
  return candidates[held.indexOf(Math.max(...held))]!;
}

export function chooseLanguage(tag: string | undefined, entries: readonly Entry[], report: Report): Language {
  const named = tag ? findLanguage(tag) : undefined;
  const language = named ?? guessLanguage(entries);
  if (tag && !named)
    report.warn(
      "unknown-language",
      `There is no alphabet for the language ${quote(tag)}. That of "${language.code}" is used.`,
    );
  return language;
}
