import type { LinesPlan } from "../plan";
import { isCommonCategory } from "./likeness";
import { type Line, markedHeading } from "./lines";

export const isCapitals = ({ text }: Line): boolean =>
  text === text.toUpperCase() && text !== text.toLowerCase();

export const headingTests: Record<
  Extract<LinesPlan, { form: "single" }>["headings"],
  (line: Line, next: Line | undefined) => boolean
> = {
  marked: (line) => Boolean(markedHeading(line)),
  unindented: ({ isItem }) => !isItem,
  first: ({ startsBlock }, next) => startsBlock && next?.startsBlock === false,
  usual: ({ text }) => isCommonCategory(text),
  capitals: isCapitals,
};

/** Separates the headings in a list of pairs from the other lines. */
export function pairedLines(
  all: Line[],
  colonsHead: boolean,
): { lines: Line[]; headings: Map<Line, string> } {
  const headings = new Map<Line, string>();
  for (const line of all) {
    const heading = (colonsHead || line.startsBlock || !line.text.endsWith(":")) && markedHeading(line);
    if (heading) headings.set(line, heading);
  }
  return { lines: all.filter((line) => !headings.has(line)), headings };
}
