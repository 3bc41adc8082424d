import { note } from "../../text/note";
import { languageOfHeader } from "../grid/column-names";
import { headingTests, pairedLines } from "../grid/headings";
import type { Entry, Found, Warn } from "../entries";
import { joinLabelled, splitAsked } from "../grid/asked";
import { markedHeading, type Line } from "../grid/lines";
import { splitAtMark, withPlainDashes } from "../grid/marks";
import type { Row } from "../grid/rows";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { LinesPlan } from "../plan";
import { warnNoClue, warnNoPuzzle } from "../missing";

type PlanOf<Form> = Extract<LinesPlan, { form: Form }>;

const depthOf = ({ text }: Line): number => text.search(/[^#]/);

function warnEmpty({ text, at }: Line, warn: Warn): void {
  warn(
    note("empty-clue/heading", '"{text}" was read as a heading, and has no puzzles under it.', { text }),
    at,
  );
}

/** An entry on each line that is not a heading. */
export function applySingle(
  lines: Line[],
  { headings, above, hasHeader }: PlanOf<"single">,
  warn: Warn,
): Found {
  const headingAt = (index: number): string | undefined =>
    lines[index] &&
    (markedHeading(lines[index]) ??
      (headingTests[headings](lines[index], lines[index + 1]) ? lines[index].text : undefined));
  const entries: Entry[] = [];
  let clue = "";
  for (let index = above + Number(hasHeader); index < lines.length; index++) {
    const [line, next, heading] = [lines[index]!, lines[index + 1], headingAt(index)];
    const { text, at } = line;
    if (!heading) entries.push(clue ? { clue, text, at, role: "heading" } : { clue, text, at });
    else if (!next || (headingAt(index + 1) && depthOf(next) <= depthOf(line))) warnEmpty(line, warn);
    clue = heading || clue;
  }
  return {
    entries,
    title: above ? (headingAt(0) ?? lines[0]?.text) : undefined,
    header: clue ? undefined : hasHeader,
    headerLanguage: hasHeader ? languageOfHeader([lines[above]?.text ?? ""], 0) : undefined,
  };
}

export function applyAlternate(
  all: Line[],
  { above, clue, side, clues }: PlanOf<"alternate">,
  warn: Warn,
): Found {
  const lines = all.slice(above);
  if (lines.length > listLimits.puzzles * 2) throw tooManyPuzzles();
  const known = new Set(clues);
  const isClue = (index: number): boolean => known.has(lines[index]?.text.toUpperCase() ?? "");
  const entries: Entry[] = [];
  const isOutOfStep = (index: number): boolean => isClue(index + 1 - side) && !isClue(index + side);
  for (let index = 0; index < lines.length; index += 2) {
    // One missing line must not swap every pair after it.
    const slips = isOutOfStep(index) && (index + 3 >= lines.length || isOutOfStep(index + 2));
    const slipsNext =
      !isClue(index) && !isClue(index + 1) && (lines.length - index) % 2 === 1 && isOutOfStep(index + 2);
    if (index + 1 === lines.length || slips || slipsNext) {
      const { text, at } = lines[index]!;
      if (isClue(index)) warnNoPuzzle({ text, at }, warn);
      else {
        warnNoClue({ text, at }, warn);
        entries.push({ clue: "", text, at });
      }
      index--;
    } else {
      const { text, at } = lines[index + 1 - clue]!;
      entries.push({ clue: lines[index + clue]!.text, text, at });
    }
  }
  return {
    entries,
    title: above ? all[0]!.text : undefined,
    separator: "\n",
    clueColumn: clue + 1,
    puzzleColumn: 2 - clue,
  };
}

/** Lines that each hold a clue and a puzzle, as rows of two cells. */
export function applyPairs(
  all: Line[],
  { separator, colonsHead }: PlanOf<"pairs">,
  warn: Warn,
): { rows: Row[]; title?: string } {
  const { lines, headings } = pairedLines(all, colonsHead);
  const split = ({ text, at }: Line): Row =>
    separator === "?"
      ? { cells: [text], ...splitAsked(text), at }
      : { cells: splitAtMark(separator === "-" ? withPlainDashes(text) : text, separator) ?? [text], at };
  const rows = separator === "\n" ? joinLabelled(lines) : lines.map(split);
  all.forEach((line, index) => {
    const next = all[index + 1];
    if (index > 0 && headings.has(line) && (!next || (headings.has(next) && depthOf(next) <= depthOf(line))))
      warnEmpty(line, warn);
  });
  const waiting = [...headings].reverse();
  let heading: string | undefined;
  for (const row of rows) {
    while (waiting.length > 0 && waiting.at(-1)![0].at < row.at) heading = waiting.pop()![1];
    if (heading) row.heading = heading;
  }
  return { rows, title: headings.size === 1 || headings.has(all[1]!) ? headings.get(all[0]!) : undefined };
}
