import { findLanguage, languageOf, type Language } from "../text/languages";
import { hasLetter } from "../text/letters";
import { quote } from "../text/quote";
import type { Report } from "./diagnostics";
import type { Entry } from "./entries";

const greekOrCyrillic = /[Ͱ-ԯἀ-῿]/;
const sampleSize = 2000;

/** Cyrillic or Greek text gets the alphabet that holds most of its letters. */
function guessLanguage(entries: readonly Entry[]): Language {
  const count = Math.min(entries.length, sampleSize);
  const texts = Array.from({ length: count }, (_, index) =>
    entries[Math.floor((index * entries.length) / count)]!.text.slice(0, 100),
  );
  const sample = texts.filter((text) => greekOrCyrillic.test(text));
  if (sample.length === 0 || sample.length * 2 < texts.filter(hasLetter).length) return languageOf();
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
