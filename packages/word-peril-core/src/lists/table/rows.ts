import { dsvFormat } from "d3-dsv";
import type { Report } from "../diagnostics";
import { listLimits, tooManyCells, tooManyPuzzles } from "../limits";
import { countOf, hasMoreLinesThan } from "../places";

export interface Row {
  cells: string[];
  at: number;
}

// Room for a header and titles above it.
const mostRows = listLimits.puzzles + 20;

/**
 * The parser trusts its quotes: after a stray one it swallows the rows that follow, in silence. So a
 * cell that starts with a quote but is not properly quoted is first rewritten to mean just what it says.
 */
function mendQuotes(text: string, delimiter: string, warn: (offset: number) => void): string {
  if (!text.includes('"')) return text;
  const cell = `[^${delimiter}\\n]`;
  const opening = new RegExp(`(?<!${cell}) {0,8}"`, "g");
  const proper = new RegExp(` {0,8}("[^"]{0,5000}(?:""[^"]{0,5000}){0,99}") {0,8}(?!${cell})`, "y");
  const literal = new RegExp(`${cell}*`, "y");
  let mended = "";
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    proper.lastIndex = literal.lastIndex = found.index;
    const [whole, quoted] = proper.exec(text) ?? literal.exec(text)!;
    opening.lastIndex = found.index + whole.length;
    if (whole.length === quoted?.length) continue;
    if (!quoted && countOf('"', whole) % 2 === 1) warn(found.index);
    mended += text.slice(copied, found.index) + (quoted ?? `"${whole.trim().replaceAll('"', '""')}"`);
    copied = opening.lastIndex;
  }
  return mended + text.slice(copied);
}

/** The rows that hold anything. Each one's `at` is its line. */
export function parseRows(text: string, delimiter: string, report: Report): Row[] {
  const hasQuotes = text.includes('"');
  if (!hasQuotes && hasMoreLinesThan(mostRows, text)) throw tooManyPuzzles();
  if (countOf(delimiter, text, listLimits.cells) > listLimits.cells) throw tooManyCells();
  const counted = { offset: 0, line: 1 };
  const mended = mendQuotes(text, delimiter, (offset) => {
    counted.line += countOf("\n", text.slice(counted.offset, offset));
    counted.offset = offset;
    report.warn("bad-quotes", "A cell opens a quote and does not close it. The quote was kept as text.", {
      line: counted.line,
    });
  });
  let line = 1;
  let kept = 0;
  return dsvFormat(delimiter).parseRows(mended, (cells) => {
    const at = line++;
    if (hasQuotes) for (const cell of cells) line += countOf("\n", cell);
    while (cells.length > 0 && !cells.at(-1)!.trim()) cells.pop();
    if (cells.length === 0) return null;
    if (++kept > mostRows) throw tooManyPuzzles();
    // The copy has no spare capacity, which is most of a short row's memory.
    return { cells: cells.slice(), at };
  });
}
