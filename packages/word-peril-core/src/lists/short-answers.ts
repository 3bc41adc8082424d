import type { Entry, Reading } from "./entries";
import { isQuestion, isTermAndMeaning, isUsualClue, repetition, share, wordsIn } from "./likeness";
import { splitAsked } from "./lines/asked";
import type { ListOptions } from "./options";
import { splitAnswers } from "./polish";

/** Warnings that only a game of whole phrases, each with a clue, has a use for. */
export const phraseWarnings = ["missing-clue", "assumed-lines"];

/** A board can show `7 x 8 = 56` or `France, Paris` whole, but nobody would want to type them. */
function splitWholeLines(entries: Entry[]): Entry[] {
  const [only, second] = entries;
  if (only && !second && !only.clue && /^[^,?=:]+(,[^,?=:]+){2}/.test(only.text))
    return only.text.split(",").flatMap((text) => (text.trim() ? { ...only, text } : []));
  const atComma = (text: string): string[] | undefined => /^([^,]+), ([^,]+)$/.exec(text)?.slice(1);
  const arePairs =
    share(entries.slice(0, 500), ({ text }) => atComma(text)?.some((half) => wordsIn(half) === 1)) >= 0.8;
  return entries.map((entry) => {
    if (entry.clue && (entry.role !== "heading" || !/[?=]/.test(entry.text))) return entry;
    const { cells, role } = splitAsked(entry.text) ?? { cells: arePairs ? atComma(entry.text) : undefined };
    if (!cells) return entry;
    const split = { ...entry, clue: cells[0]!, text: cells[1]!, role };
    if (isQuestion(split.clue)) splitAnswers(split);
    return split;
  });
}

/** For games in which a word or a short answer is typed. It settles which clues are headings, and which texts are meanings. */
export function withShortAnswers(reading: Reading, options: ListOptions): Entry[] {
  const isLines = reading.format === "text" || reading.separator === "none";
  const entries =
    isLines && options.separator !== "none" ? splitWholeLines(reading.entries) : reading.entries;
  const pairs = entries.slice(0, 2000).filter(({ clue, role }) => clue.trim() && !role);
  const clues = pairs.map(({ clue }) => clue.slice(0, 300));
  const areHeadings =
    (repetition(clues) >= 0.4 || share(clues, isUsualClue) > 0.5) &&
    share(clues, (clue) => /[?\d]/.test(clue) && !/^\p{L}+ \d+$/u.test(clue)) <= 0.5;
  const isChosen = options.clueColumn !== undefined || options.puzzleColumn !== undefined;
  const areTerms =
    !isChosen &&
    !reading.header &&
    share(pairs, ({ clue, text }) => isTermAndMeaning(clue.slice(0, 300), text)) > 0.5;
  return entries.map((entry): Entry => {
    if (entry.role || !entry.clue) return entry;
    if (areHeadings) return { ...entry, role: "heading" };
    return areTerms && wordsIn(entry.clue) <= 3 && wordsIn(entry.text) > 1
      ? { ...entry, clue: entry.text, text: entry.clue, role: "meaning" }
      : entry;
  });
}
