import { note } from "../../text/note";
import { warnTitle } from "../assumptions";
import type { Found, Warn } from "../entries";
import { isUsualClue } from "../likeness";
import { standsOut, type Line } from "./lines";

export type Headings = Map<Line, string>;

export function markedHeading(text: string, isUnderlined = false): string | undefined {
  if (text.length > 200) return undefined;
  const marked =
    /^(?:#{1,6}(?![\d#])|\[(?=.*\]$)|\*\*(?=.*\*\*:?$)|={2,}|-{2,}(?=.*--$))(.+?)[\]*=#:-]*$|^(.+):$/.exec(
      text,
    );
  return marked ? (marked[1] ?? marked[2])!.trim() : isUnderlined ? text : undefined;
}

export function markedHeadings(lines: Line[]): Headings {
  const headings: Headings = new Map();
  for (const line of lines) {
    const heading = markedHeading(line.text, line.isUnderlined);
    if (heading) headings.set(line, heading);
  }
  return headings;
}

const isCapitals = ({ text }: Line): boolean => text === text.toUpperCase() && text !== text.toLowerCase();
const startsCapital = ({ text }: Line): boolean => /^\p{Lu}/u.test(text);

/** Headings with no mark, where something sets them apart from the lines under them. */
export function unmarkedHeadings(lines: Line[]): Headings {
  const isApart = standsOut(lines);
  const isClue = (line: Line): boolean => isUsualClue(line.text) && isApart(line);
  const hasFollower = (index: number): boolean => lines[index + 1]?.startsBlock === false;
  const hasBlocks = lines.some(({ startsBlock }, index) => startsBlock && index > 0);
  const leadsBlock = (line: Line, index: number): boolean => line.startsBlock && hasFollower(index);
  const allLeaders = (test: (line: Line) => boolean, contrast: boolean): Line[] => {
    const leaders = hasBlocks ? lines.filter(leadsBlock) : [];
    const rest =
      leaders.length > 1 && leaders.every(test) ? lines.filter(({ startsBlock }) => !startsBlock) : undefined;
    return rest && (!contrast || rest.filter(test).length < rest.length / 3) ? leaders : [];
  };
  const setApart = (test: (line: Line) => boolean, least: number): Line[] => {
    const apart = lines.filter(test);
    const isFollowed = (line: Line, index: number): boolean =>
      index === 0 || !test(line) || (index + 1 < lines.length && !test(lines[index + 1]!));
    return apart.length >= least &&
      (apart[0] === lines[0] || apart[0] === lines[1]) &&
      apart.length < lines.length &&
      lines.every(isFollowed)
      ? apart
      : [];
  };
  const ways = [
    () => setApart(({ isItem }) => !isItem, lines.length > 2 && lines[1]!.isItem ? 1 : 2),
    () => allLeaders((line) => isCapitals(line) || isUsualClue(line.text), true),
    () => allLeaders(startsCapital, true),
    () => setApart(isClue, 2),
    () => setApart(isCapitals, 2),
    () => allLeaders(({ text }) => !text.includes(" "), true),
  ];
  for (const way of ways) {
    const found = way();
    if (found.length > 0) return new Map(found.map((line) => [line, line.text]));
  }
  // Short lines that each lead a real list, with nothing else to go on.
  const leaders = allLeaders(({ text }) => text.split(" ", 4).length < 4, false);
  const areLists = lines.every(
    (line, index) => !line.startsBlock || index === 0 || (hasFollower(index) && hasFollower(index + 1)),
  );
  const isTelling =
    leaders.some(({ text }) => isUsualClue(text)) || leaders.every(({ text }) => /^\p{Lu}\S*s$/u.test(text));
  return new Map(areLists && isTelling ? leaders.map((line) => [line, line.text]) : []);
}

const depthOf = ({ text }: Line): number => text.search(/[^#]/);

export function readUnderHeadings(lines: Line[], headings: Headings, warn: Warn): Found {
  const found: Found = { entries: [] };
  let clue = "";
  lines.forEach((line, index) => {
    const heading = headings.get(line);
    const next = lines[index + 1];
    if (index === 0 && next && headings.has(next)) {
      found.title = heading ?? line.text;
      if (!heading) warnTitle(line, warn);
    } else if (heading === undefined)
      found.entries.push({ clue, text: line.text, at: line.at, role: "heading" });
    else {
      clue = heading;
      if (!next || (headings.has(next) && depthOf(next) <= depthOf(line)))
        warn(
          note("empty-clue/heading", '"{text}" was read as a heading, and has no puzzles under it.', {
            text: line.text,
          }),
          line.at,
        );
    }
  });
  return found;
}
