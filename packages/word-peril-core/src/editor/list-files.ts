// Writes one list as a file that reads back the same without any options.
import { isExact, writeExact } from "../lists/exact";
import type { ListOptions } from "../lists/options";
import { withOptionsLine } from "../lists/options-line";
import { entriesOf, parseList, readList } from "../lists/read-list";
import type { ShelfList } from "../shelf/shelf-list";

/** The list's own text, with a line of options above it if it needs one to read back the same. */
export function textFileOf({ text, options }: ShelfList): string {
  if (isExact(text) && !options.language) return text;
  const readAs = (source: string, options?: ListOptions): string => {
    const { entries, detected } = readList(source, options);
    return JSON.stringify([detected?.language, entries.map((entry) => ({ ...entry, line: 0 }))]);
  };
  const wanted = readAs(text, options);
  const [own, { plan }] = [{ ...options, encoding: undefined, plan: undefined }, readList(text, options)];
  const hasOwn = Object.values(own).some((value) => value !== undefined);
  const shortest = hasOwn ? withOptionsLine(text, own) : text;
  return readAs(shortest) === wanted ? shortest : withOptionsLine(text, { ...own, plan });
}

/** The list's entries as CSV, with a column for each field. */
export function csvFileOf({ text, options }: ShelfList): string {
  const { reading } = parseList(text, options);
  return writeExact(reading ? entriesOf(reading) : [], reading?.language ?? reading?.guessedLanguage, true);
}
