// A list saved alone, in forms that read back the same with no options.
import { isExact, writeExact } from "../lists/exact";
import type { ListOptions } from "../lists/options";
import { withOptionsLine } from "../lists/options-line";
import { entriesOf, parseList, readList } from "../lists/read-list";
import type { ShelfList } from "../shelf/shelf-list";

/** The list as it was written, under a line with as few options as will do. */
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

/** Its entries, with a column for each of their parts. */
export function csvFileOf({ text, options }: ShelfList): string {
  const { reading } = parseList(text, options);
  return writeExact(reading ? entriesOf(reading) : [], reading?.language ?? reading?.guessedLanguage, true);
}
