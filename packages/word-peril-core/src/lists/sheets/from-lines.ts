// Turns plain lines into a table, in the way that their plan says.
import { note } from "../../text/note";
import { detectLines, topOfLines } from "../detect/lines";
import { languageOfHeader } from "../grid/column-names";
import { headingTests, pairedLines } from "../grid/headings";
import type { Warn } from "../entries";
import { joinLabelled, splitAsked } from "../grid/asked";
import { markedHeading, type Line } from "../grid/lines";
import { splitAtMark, withPlainDashes } from "../grid/marks";
import type { Row } from "../grid/rows";
import type { Table } from "../grid/table";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { LinesPlan } from "../plan";
import type { Part } from "../planner";
import { warnNoClue, warnNoPuzzle } from "../missing";

type PlanOf<Form> = Extract<LinesPlan, { form: Form }>;
type LineTable = Omit<Table, "place">;

const depthOf = ({ text }: Line): number => text.search(/[^#]/);

function warnEmpty({ text, at }: Line, warn: Warn): void {
  warn(
    note("empty-clue/heading", '"{text}" was read as a heading, and has no puzzles under it.', { text }),
    at,
  );
}

/** A row for each line that is not a heading. */
function singleLines(lines: Line[], { headings, above, hasHeader }: PlanOf<"single">, warn: Warn): LineTable {
  // Refuse early: even allowing for headings, this many lines is too many puzzles.
  if (lines.length > listLimits.puzzles * 1.5) throw tooManyPuzzles();
  const headingAt = (index: number): string | undefined =>
    lines[index] &&
    (markedHeading(lines[index]) ??
      (headingTests[headings](lines[index], lines[index + 1]) ? lines[index].text : undefined));
  const rows: Row[] = [];
  let clue = "";
  for (let index = above + Number(hasHeader); index < lines.length; index++) {
    const [line, next, heading] = [lines[index]!, lines[index + 1], headingAt(index)];
    if (!heading) rows.push({ cells: [line.text], at: line.at, heading: clue });
    else if (!next || (headingAt(index + 1) && depthOf(next) <= depthOf(line))) warnEmpty(line, warn);
    clue = heading || clue;
  }
  const about = {
    separator: "none",
    title: above ? (headingAt(0) ?? lines[0]?.text) : undefined,
    header: clue ? undefined : hasHeader,
    headerLanguage: hasHeader ? languageOfHeader([lines[above]?.text ?? ""], 0) : undefined,
  };
  return { rows, about, columns: { puzzle: 0 }, isFixed: true };
}

function alternateLines(
  all: Line[],
  { above, clue, side, clues }: PlanOf<"alternate">,
  warn: Warn,
): LineTable {
  const lines = all.slice(above);
  if (lines.length > listLimits.puzzles * 2) throw tooManyPuzzles();
  const known = new Set(clues);
  const isClue = (index: number): boolean => known.has(lines[index]?.text.toUpperCase() ?? "");
  const rows: Row[] = [];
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
        rows.push({ cells: [text, text].with(clue, ""), at });
      }
      index--;
    } else
      rows.push({ cells: [lines[index]!.text, lines[index + 1]!.text], at: lines[index + 1 - clue]!.at });
  }
  const about = {
    title: above ? all[0]!.text : undefined,
    separator: "\n",
    clueColumn: clue + 1,
    puzzleColumn: 2 - clue,
  };
  return { rows, about, columns: { clue, puzzle: 1 - clue }, isFixed: true, shape: { linesPerEntry: 2 } };
}

/** Lines that each hold a clue and a puzzle, as rows of two cells. */
function pairs(all: Line[], { separator, colonsHead, isOrdered }: PlanOf<"pairs">, warn: Warn): LineTable {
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
  const title = headings.size === 1 || headings.has(all[1]!) ? headings.get(all[0]!) : undefined;
  return { rows, about: { title, separator }, isSplit: true, isOrdered };
}

/** `areCells` says that each line is a cell of a workbook. */
export function tablesOfLines(lines: Line[], areCells: boolean, part: Part): Table[] {
  if (lines.length === 0) return [];
  const { planner, place, options, warn } = part;
  const plan = planner.decide(
    "lines",
    place,
    () => detectLines(lines, areCells, part),
    (kept) => kept.top === topOfLines(lines, kept),
  );
  const table =
    plan.form === "single"
      ? singleLines(lines, plan, warn)
      : plan.form === "pairs"
        ? pairs(lines, plan, warn)
        : alternateLines(lines, plan, warn);
  return [{ ...table, place, options }];
}
