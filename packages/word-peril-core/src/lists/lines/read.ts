import { quote } from "../../text/quote";
import { warnReadAs } from "../assumptions";
import { puzzleRank } from "../column-names";
import type { Found, Warn } from "../entries";
import { listLimits, tooManyPuzzles } from "../limits";
import { markedHeadings, readUnderHeadings, unmarkedHeadings } from "./headings";
import { splitLines, type Line } from "./lines";
import { readAlternateLines, readColonLines } from "./pairs";

function readUnmarkedHeadings(lines: Line[], warn: Warn): Found | undefined {
  // Too few lines can be headings to bring a file of this length under the limit.
  if (lines.length > listLimits.puzzles * 1.5) throw tooManyPuzzles();
  const headings = unmarkedHeadings(lines);
  if (headings.size === 0) return undefined;
  const examples = [...headings.values()].slice(0, 3).map(quote).join(", ");
  warn(
    "assumed-headings",
    `Lines such as ${examples} were read as clues for the lines under them.`,
    lines[0]!.at,
  );
  return readUnderHeadings(lines, headings, warn);
}

function readOnePerLine(lines: Line[], warn: Warn): Found {
  const header =
    lines.length > 2
      ? lines.slice(0, 2).findIndex(({ text, startsBlock }) => startsBlock && puzzleRank(text) !== undefined)
      : -1;
  if (header >= 0) warnReadAs("header", lines[header]!, warn);
  return {
    title: header > 0 ? lines[0]!.text : undefined,
    entries: lines.slice(header + 1).map(({ text, at }) => ({ clue: "", text, at })),
  };
}

/** Reads plain text. Each entry's `at` is its line. */
export function readLines(text: string, warn: Warn, clueColumn?: number): Found {
  const lines = splitLines(text);
  const headings = markedHeadings(lines);
  // One heading at the top, over `clue: puzzle` lines whose clues repeat, is a title.
  if (headings.size === 1 && headings.has(lines[0]!)) {
    const notes: Parameters<Warn>[] = [];
    const found = readColonLines(lines.slice(1), (...note) => notes.push(note), clueColumn);
    if (found && notes.length === 0) return { ...found, title: headings.get(lines[0]!) };
  }
  if (headings.size > 0) return readUnderHeadings(lines, headings, warn);
  return (
    readColonLines(lines, warn, clueColumn) ??
    readAlternateLines(lines, warn, clueColumn) ??
    readUnmarkedHeadings(lines, warn) ??
    readOnePerLine(lines, warn)
  );
}
