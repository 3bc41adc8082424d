import { note } from "../../text/note";
import { headingTests, pairedLines } from "../grid/headings";
import { markedHeading, type Line } from "../grid/lines";
import { splitAtMark } from "../grid/marks";
import type { LinesPlan } from "../plan";
import { hashOfTop, type Part } from "../planner";
import { isColumnName, kindOf, namesClues, namesPuzzles } from "../grid/column-names";
import { doubtHeader, doubtHeadings, doubtTitle } from "./doubts";
import { findHeadings } from "./headings";
import { isQuestion, isCommonCategory, share, standsOut, wordsIn } from "../grid/likeness";
import { findSeparator } from "./separator";

type Guess<Form> = Omit<Extract<LinesPlan, { form: Form }>, "top">;

/** `areCells` says that each line is a cell of a workbook, which is split only on request. */
function detectPairs(all: Line[], areCells: boolean, { options, warn }: Part): Guess<"pairs"> | undefined {
  // If the list starts with a pair such as `thing: oil can`, a later `place:` is an incomplete pair
  // and not a heading.
  const colonsHead = markedHeading(all[0]!) !== undefined || !splitAtMark(all[0]!.text, ":");
  const { lines, headings } = pairedLines(all, colonsHead);
  const isGiven = options.separator && options.separator !== "\n";
  const separator = isGiven ? options.separator : findSeparator(lines, headings.size > 0);
  if (!separator || (options.separator && separator !== options.separator)) return undefined;
  const { at } = all[0]!;
  if (areCells) return void warn(note("assumed-cells", "Each cell was kept whole."), at, { separator });
  if (separator === "?" && !isGiven)
    warn(note("assumed-questions", "Each line was split into a question and its answer."), at, {
      separator: "none",
    });
  // The first line of a question in two lines may end in a colon, and so look like a heading.
  const halfQuestion =
    separator === "\n" && [...headings.keys()].find(({ text }) => /^Q\d*[.:)] /.test(text));
  if (halfQuestion) doubtHeadings(halfQuestion, warn);
  // In "1 = one" the number is the clue, not a row number.
  const spellsNumbers = separator === "=" && share(lines, ({ text }) => /^\d+ *=/.test(text)) > 0.8;
  return {
    form: "pairs",
    above: 0,
    hasHeader: false,
    separator,
    colonsHead,
    isOrdered: separator === "\n" || separator === "?" || spellsNumbers,
  };
}

/**
 * The lines that look like clues, if they fall on every other line. A line looks like one if it
 * repeats, is a question or is a common category.
 */
function alternateClues(lines: Line[]): Set<string> | undefined {
  const sample = lines.slice(0, 4000).map(({ text }) => text.toUpperCase());
  const isApart = standsOut(lines);
  const usual = new Set(
    lines
      .slice(0, 4000)
      .flatMap((line) => (isCommonCategory(line.text) && isApart(line) ? line.text.toUpperCase() : [])),
  );
  const arePhrases =
    share(sample, (text) => text.includes(" ")) >= 0.25 || new Set(sample).size <= sample.length * 0.75;
  const counts = new Map<string, number>();
  for (const text of sample) counts.set(text, (counts.get(text) ?? 0) + 1);
  const kinds: [test: (text: string) => boolean, least: number][] = [
    // In a list of single words, one that appears twice is probably a mistake and not a clue.
    [(text) => counts.get(text)! > (arePhrases ? 1 : 2) || usual.has(text), 0.25],
    [(text) => counts.get(text)! > 2, 0.25],
    [isQuestion, 0.4],
  ];
  for (const [test, least] of kinds) {
    const places = sample.flatMap((text, index) => (test(text) ? index : []));
    const evenGaps = places.filter(
      (place, index) => index > 0 && (place - places[index - 1]!) % 2 === 0,
    ).length;
    const isRegular =
      places.length >= Math.max(2, sample.length * least) && evenGaps >= (places.length - 1) * 0.8;
    if (isRegular && sample.length >= 4) return new Set(places.map((place) => sample[place]!));
  }
  return undefined;
}

/** A puzzle and its clue on alternate lines, in either order. */
function detectAlternate(
  all: Line[],
  { options: { separator, clueColumn, puzzleColumn }, warn }: Part,
): Guess<"alternate"> | undefined {
  const hasTitle = all.length % 2 === 1 && all[1]?.startsBlock === true && all[2]?.startsBlock === false;
  const lines = hasTitle ? all.slice(1) : all;
  const inPairs =
    lines.length >= 6 &&
    lines.length % 2 === 0 &&
    lines.every(({ startsBlock }, index) => startsBlock === (index % 2 === 0));
  const clues = alternateClues(lines);
  if (!clues && !inPairs && separator !== "\n") return undefined;
  const votes = [0, 1].map(
    (side) =>
      lines.slice(0, 8).filter(({ text }, index) => index % 2 === side && clues?.has(text.toUpperCase()))
        .length,
  );
  const side = votes[0]! > votes[1]! ? 0 : 1;
  const clue = clueColumn ? Math.min(clueColumn, 2) - 1 : puzzleColumn ? Number(puzzleColumn === 1) : side;
  if (hasTitle) doubtTitle(all[0]!, warn);
  if (!clueColumn && !puzzleColumn)
    warn(
      note("assumed-pairs", "The lines were read two by two."),
      lines[0]!.at,
      { clueColumn: 2 - clue, puzzleColumn: clue + 1 },
      { separator: "none" },
    );
  return {
    form: "alternate",
    above: Number(hasTitle),
    hasHeader: false,
    clue,
    side,
    clues: [...(clues ?? [])],
  };
}

function detectHeadings(
  lines: Line[],
  headings: Guess<"single">["headings"],
  { warn }: Part,
): Guess<"single"> {
  const isHeading = (index: number): boolean =>
    index < lines.length && headingTests[headings](lines[index]!, lines[index + 1]);
  // Under a heading that is a question, the lines are probably its choices.
  const doubted = lines.find(
    ({ text }, index) => (headings !== "marked" || isQuestion(text)) && isHeading(index),
  );
  if (doubted) doubtHeadings(doubted, warn);
  if (isHeading(1) && !isHeading(0)) doubtTitle(lines[0]!, warn);
  return { form: "single", headings, above: Number(isHeading(1)), hasHeader: false };
}

/** Whether the first line is a title, such as "Spelling list 3", above lower-case words. */
const leadsPlainWords = (lines: Line[]): boolean =>
  lines.length > 3 &&
  /^\p{Lu}/u.test(lines[0]!.text) &&
  (wordsIn(lines[0]!.text) > 2 || /\s\d+$/.test(lines[0]!.text.slice(-6))) &&
  share(lines.slice(1, 500), ({ text }) => /^\p{Ll}\S*$/u.test(text)) >= 0.8;

/**
 * The index of the header line, or -1. "answer" could be a word to spell, so it must stand out from
 * the other lines to be a header. "Word" and "puzzle" need not.
 */
function findHeader(lines: Line[]): number {
  const isApart = standsOut(lines.slice(1));
  const isHeader = (line: Line): boolean =>
    line.startsBlock &&
    isColumnName(line.text) &&
    namesPuzzles(line.text) &&
    (isApart(line) || (["word", "puzzle"].includes(kindOf(line.text)!) && line.text !== "words"));
  const named = lines.length > 2 ? lines.slice(0, 2).findIndex(isHeader) : -1;
  return named < 0 && leadsPlainWords(lines) ? 0 : named;
}

function detectPlain(lines: Line[], { options, warn }: Part): Guess<"single"> {
  const header = options.header === undefined ? findHeader(lines) : options.header ? 0 : -1;
  if (header >= 0 && options.header === undefined) doubtHeader(lines[header]!, warn);
  const { text, at } = lines[0]!;
  // A table may have lost its column of answers.
  if (header < 0 && options.header === undefined && isColumnName(text) && namesClues(text))
    warn(note("assumed-header/none", '"{text}" was read as a puzzle, not as the header.', { text }), at, {
      header: true,
    });
  if (!options.separator && share(lines.slice(0, 500), ({ text }) => /^[^,:]+, [^,]+$/.test(text)) >= 0.9)
    warn(note("assumed-lines", "Each line was kept whole, comma and all."), lines[0]!.at, { separator: "," });
  return { form: "single", headings: "marked", above: Math.max(0, header), hasHeader: header >= 0 };
}

export const topOfLines = (
  lines: Line[],
  { above, hasHeader }: Pick<LinesPlan, "above" | "hasHeader">,
): number => hashOfTop(lines.slice(0, above + Number(hasHeader)).map(({ text }) => [text]));

export function detectLines(lines: Line[], areCells: boolean, part: Part): LinesPlan {
  const { separator, clueColumn, header } = part.options;
  const mayPair = separator !== "none";
  const unmarked = (): Guess<"single"> | undefined => {
    const way = clueColumn === 0 || header ? undefined : findHeadings(lines);
    return way && detectHeadings(lines, way, part);
  };
  const guess =
    (mayPair ? detectPairs(lines, areCells, part) : undefined) ??
    (lines.some(markedHeading) ? detectHeadings(lines, "marked", part) : undefined) ??
    (mayPair ? detectAlternate(lines, part) : undefined) ??
    unmarked() ??
    detectPlain(lines, part);
  return { ...guess, top: topOfLines(lines, guess) };
}
