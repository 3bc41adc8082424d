import { languageOf, type Language } from "../text/languages";
import { hasLetter } from "../text/letters";
import type { Found } from "./entries";

const sampleSize = 2000;
const isGreekOrCyrillic = (text: string): boolean => /[Ͱ-ԯἀ-῿]/.test(text);

// The Latin alphabets that go beyond A to Z: the letters that give each away, and the others that it uses.
const habits: [code: string, telling: RegExp, others: string][] = [
  ["es", /[ñ¿¡]/, "áéíóúü"],
  ["de", /[äöüß]/, "é"],
  ["pl", /[ąćęłńśźż]/, "ó"],
  ["tr", /[ğış]|\u0307/, "çöüâîû"],
];

/** A loan word or two point nowhere. */
function byAccents(texts: string[]): string | undefined {
  const accentsOf = (text: string): string[] => text.match(/(?![a-z])[\p{L}\p{M}¿¡]/gu) ?? [];
  const accented = texts.map((text) => accentsOf(text.toLowerCase())).filter(({ length }) => length > 0);
  return habits.find(([, telling, others]) => {
    const own = accented.filter((letters) =>
      letters.every((each) => telling.test(each) || others.includes(each)),
    );
    const told = own.filter((letters) => telling.test(letters.join(""))).length;
    return (
      told > 0 && told + own.length >= 4 && own.length >= Math.max(accented.length * 0.8, texts.length * 0.1)
    );
  })?.[0];
}

export function guessLanguage({ entries, headerLanguage = "en" }: Found): Language {
  const count = Math.min(entries.length, sampleSize);
  const texts = Array.from({ length: count }, (_, index) =>
    entries[Math.floor((index * entries.length) / count)]!.text.slice(0, 100).normalize(),
  ).filter(hasLetter);
  const named = languageOf(headerLanguage);
  const sample = texts.filter(isGreekOrCyrillic);
  if (sample.length === 0 || sample.length * 2 < texts.length)
    return languageOf(byAccents(texts) ?? (isGreekOrCyrillic(named.letters) ? "en" : named.code));
  const letters = [...sample.join("").toLocaleUpperCase("el")];
  const candidates = [named.code, "ru", "uk", "el"].map((code) => languageOf(code));
  const held = candidates.map(
    (language) => letters.filter((letter) => language.letters.includes(letter)).length,
  );
  return candidates[held.indexOf(Math.max(...held))]!;
}
