// Tests of what a cell or a line looks like, which the detectors base their guesses on.

import type { Line } from "./lines";

/** The fraction of the items that pass a test. It is 0 for no items. */
export const share = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** The share of the filled cells that repeat an earlier one. */
export function repetition(cells: readonly string[]): number {
  const filled = cells.map((cell) => cell.slice(0, 300).trim().toUpperCase()).filter(Boolean);
  return filled.length === 0 ? 0 : 1 - new Set(filled).size / filled.length;
}

/** The number of words in a text, up to 20. */
export const wordsIn = (text: string): number => text.trim().split(/\s+/, 20).length;

/** Whether a text ends in a question mark. The Greek question mark is a semicolon. */
export const isQuestion = (text: string): boolean => /[?？]["”']?$|[Ͱ-Ͽ];$/.test(text.trimEnd().slice(-2));

const month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const date = /* @__PURE__ */ new RegExp(
  `^(?:[a-z]{3,9},? )?(?:\\d{1,4}([-/.])\\d\\d?\\1\\d{1,4}|\\d\\d?(?:st|nd|rd|th)?[ -]${month}|${month} \\d\\d?(?:st|nd|rd|th)?)(?:,?[ -]\\d{2,4})?(?:[ T][\\d:.]+Z?(?: [ap]m)?)?$`,
  "i",
);

export const isDate = (text: string): boolean => text.length < 40 && date.test(text.trim());

export const isSum = (text: string): boolean =>
  /\d ?[-+−×x*/÷=] ?\d/.test(text.slice(0, 100)) && !isDate(text);

const commonCategories =
  /^(things?|persons?|people|places?|phrases?|sayings?|proverbs?|idioms?|quot(e|ation)s?|slogans?|titles?|events?|animals?|foods?|food (&|and) drink|fruits?|sports?|movies?|films?|books?|songs?|countr(y|ies)|cit(y|ies)|occupations?|characters?|landmarks?|living things?|around the house|on the map|what are you doing\?)$/i;

// Common categories in the interface's other languages.
const translatedCategories =
  /^(cosas?|coisas?|lugar(es)?|frutas?|filmes?|películas?|libros?|livros?|ciudad(es)?|cidades?|país(es)?|deportes?|esportes?|animales|animais|comidas?|refr[aá]n(es)?|provérbios?|profesión|profissão|dinge?|orte?|tiere?|städte|sprichwort|redewendung|beruf|lieux?|animaux|proverbes?|métiers?|benda|tempat|hewan|buah|peribahasa)$/i;

export const isCommonCategory = (text: string): boolean =>
  commonCategories.test(text.trim()) || translatedCategories.test(text.trim());

/** A word or two, and then a longer text that might say what they mean. */
export const isTermAndMeaning = (term: string, meaning: string): boolean =>
  wordsIn(term) <= 2 && wordsIn(meaning) > wordsIn(term) * 2 && !/[\d?]/.test(term);

/**
 * Makes a test of whether a line such as "book" could be a heading rather than one more word. It
 * could if the list has many phrases, or if it is capitalised in a lower-case list.
 */
export function standsOut(lines: readonly Line[]): (line: Line) => boolean {
  const sample = lines.slice(0, 2000);
  const arePhrases = share(sample, ({ text }) => text.includes(" ")) >= 0.25;
  const areSmall = share(sample, ({ text }) => /^\p{Ll}/u.test(text)) >= 0.5;
  return ({ text }) => arePhrases || (areSmall && /^\p{Lu}/u.test(text));
}

/** The value that comes most often. In a tie, the smallest wins. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || a - b)[0]?.[0] ?? 0;
}

/** At most 2,000 items, evenly spread. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const count = Math.min(items.length, 2000);
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]!);
}
