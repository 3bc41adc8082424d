import { dsvFormat } from "d3-dsv";
import { note } from "../../text/note";
import { hasMoreLinesThan } from "../count-matches";
import type { ListEntry, Warn } from "../entries";
import { listLimits } from "../limits";
import { tooManyCells, tooManyPuzzles } from "../past-limits";
import { countOf, hasMoreThan } from "../places";

export interface Row {
  cells: string[];
  at: number;
  /** How many cells it was written with, empty ones too. */
  width?: number;
  /** The heading that it stands under. */
  heading?: string;
  role?: ListEntry["role"];
  others?: string[];
}

export const filledCells = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

const longestCell = 1_000_000;
// Room for a header and titles above it.
const mostRows = listLimits.puzzles + 20;

/**
 * Repairs cells that start with a quote but are not properly quoted, keeping the quotes as text.
 * After a stray quote, the CSV parser would silently swallow the rows that follow.
 */
function mendQuotes(
  text: string,
  delimiter: string,
  warn: (offset: number, isInner: boolean) => void,
): string {
  if (!text.includes('"')) return text;
  const cell = `[^${delimiter}\\n]`;
  const opening = new RegExp(`(?<!${cell}) {0,8}"`, "g");
  const proper = new RegExp(` {0,8}("[^"]{0,5000}(?:""[^"]{0,5000}){0,99}") {0,8}(?!${cell})`, "y");
  // Quotes inside a quoted cell that were not doubled.
  const undoubled = new RegExp(
    ` {0,8}"([^"\\n]{0,500}(?:(?<![${delimiter}])"[^"\\n]{1,200}"[^"\\n]{0,500}){1,9}?)"(?!${cell})`,
    "y",
  );
  const literal = new RegExp(`${cell}*`, "y");
  let mended = "";
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    proper.lastIndex = undoubled.lastIndex = literal.lastIndex = found.index;
    const properly = proper.exec(text);
    const inner = properly ? null : undoubled.exec(text);
    const [whole] = properly ?? inner ?? literal.exec(text)!;
    const quoted = properly?.[1];
    opening.lastIndex = found.index + whole.length;
    if (whole.length === quoted?.length) continue;
    if (whole.length > longestCell) throw tooManyCells();
    if (inner || (!quoted && countOf('"', whole) % 2 === 1)) warn(found.index, inner !== null);
    mended +=
      text.slice(copied, found.index) + (quoted ?? `"${(inner?.[1] ?? whole.trim()).replaceAll('"', '""')}"`);
    copied = opening.lastIndex;
  }
  return mended + text.slice(copied);
}

/** The rows that hold anything. Each one's `at` is its line. */
export function parseRows(text: string, delimiter: string, warn: Warn): Row[] {
  const hasQuotes = text.includes('"');
  if (!hasQuotes && hasMoreLinesThan(mostRows, text)) throw tooManyPuzzles();
  if (hasMoreThan(listLimits.cells, delimiter, text)) throw tooManyCells();
  const counted = { offset: 0, line: 1 };
  const mended = mendQuotes(text, delimiter, (offset, isInner) => {
    counted.line += countOf("\n", text.slice(counted.offset, offset));
    counted.offset = offset;
    warn(
      isInner
        ? note("bad-quotes/inner", "The quotes inside this cell are not doubled. They were kept as text.")
        : note("bad-quotes/cell", "A cell opens a quote and does not close it. The quote was kept as text."),
      counted.line,
    );
  });
  let line = 1;
  let kept = 0;
  return dsvFormat(delimiter).parseRows(mended, (cells) => {
    const at = line++;
    for (const cell of hasQuotes ? cells : []) {
      const from = line - 1;
      line += countOf("\n", cell);
      if (line - 1 > from && cell.includes(delimiter, cell.indexOf("\n")))
        warn(
          note(
            "bad-quotes/rows",
            "A quote opens on line {from} and closes on line {to}, so all that lies between was read as one cell.",
            { from, to: line - 1 },
          ),
          from,
        );
    }
    const width = cells.length;
    while (cells.length > 0 && !cells.at(-1)!.trim()) cells.pop();
    if (cells.length === 0) return null;
    if (++kept > mostRows) throw tooManyPuzzles();
    // Copy the array to drop its spare capacity, which is most of a short row's memory.
    return { cells: cells.slice(), at, width };
  });
}
