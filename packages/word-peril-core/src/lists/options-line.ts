import * as v from "valibot";
import { texts, whole } from "../schemas";
import { note } from "../text/note";
import { Refusal } from "./diagnostics";
import type { ListOptions, LoadOptions } from "./options";

export const listOptions = v.partial(
  v.object({
    language: v.string(),
    encoding: v.string(),
    separator: v.string(),
    header: v.boolean(),
    clueColumn: whole,
    puzzleColumn: whole,
    dateColumn: whole,
    choiceColumns: v.array(whole),
    linesPerEntry: whole,
    answersFollow: v.boolean(),
    allWords: v.boolean(),
    sheet: v.union([v.string(), texts]),
    countFrom: v.picklist([0, 1]),
    plan: v.custom<object>((plan) => typeof plan === "object" && plan !== null),
  }),
);

// A list that is saved as text says in its first line how it is to be read.
const line = /^#options (\{.*\})[ \t]*(?=\n)/;

export const withOptionsLine = (text: string, options: ListOptions): string =>
  `#options ${JSON.stringify(options)}\n${line.test(text) ? text.slice(text.indexOf("\n") + 1) : text}`;

/** Reads the `#options` line and leaves it empty in the text. The `given` options override it. */
export function takeOptions(text: string, given: LoadOptions): { text: string; options: LoadOptions } {
  const [found, json] = line.exec(text) ?? [];
  if (!found) return { text, options: given };
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), listOptions), json);
  if (!success)
    throw new Refusal(
      note("invalid-option/line", "The #options line is damaged. Delete it, and check how the list is read."),
      { line: 1 },
    );
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  return { text: text.slice(found.length), options: { ...output, ...Object.fromEntries(set) } };
}
