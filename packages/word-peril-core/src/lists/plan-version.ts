import { isExact } from "./exact";
import type { ListOptions } from "./options";

// Do not reorder these: a stored plan's `given` is compared with them as JSON text.
const readingOptions = [
  "separator",
  "header",
  "clueColumn",
  "puzzleColumn",
  "countFrom",
  "sheet",
  "dateColumn",
  "choiceColumns",
  "linesPerEntry",
  "answersFollow",
  "allWords",
] as const;

export const givenIn = (options: ListOptions): string =>
  JSON.stringify(Object.fromEntries(readingOptions.map((name) => [name, options[name]])));

/** Gives a list that was stored with no plan an empty plan of version 1, so that later guesses leave it as it was. */
export function withFirstPlan<T extends { text: string; options: ListOptions }>(list: T): T {
  const { text, options } = list;
  return options.plan || !text || isExact(text)
    ? list
    : { ...list, options: { ...options, plan: { given: givenIn(options) } } };
}
