// Few readings need no review. Any other is doubted, and so shown to its author first.
import { note } from "../../text/note";
import { namesDates } from "../dates";
import type { Entry, Warn } from "../entries";
import { kindOf, languageNamed } from "../grid/column-names";
import { isQuestion, share } from "../grid/likeness";
import type { Row } from "../grid/rows";
import type { Columns } from "../plan";
import { unusedColumn } from "./doubts";
import { areRowNumbers } from "./number-clues";

const cellsOf = (rows: readonly Row[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column]?.trim() || []);

/** Whether a column only counts its rows, whatever its header says. */
export const countsRows = (rows: readonly Row[], column: number): boolean =>
  rows.length > 2 && areRowNumbers(cellsOf(rows, column));

/** Questions that are read as puzzles have probably lost their answers. */
export function doubtQuestions(entries: readonly Entry[], areLines: boolean, warn: Warn): void {
  const { text, at = 0 } =
    entries.find(({ clue, text, role }) => (!clue || (areLines && role === "heading")) && isQuestion(text)) ??
    {};
  if (text) warn(note("assumed-asking", '"{text}" was read as a puzzle, not as a question.', { text }), at);
}

/** Doubts a reading that leaves out most of the rows, or a column that no known name explains. */
export function doubtLeftOut(
  rows: readonly Row[],
  names: readonly string[],
  parts: readonly Columns[],
  alsoRead: readonly number[],
  warn: Warn,
): void {
  const { at } = rows[0]!;
  const read = [...parts.flatMap((part) => Object.values(part)), ...alsoRead];
  const isKnown = (name = ""): boolean => Boolean(kindOf(name) ?? languageNamed(name)) || namesDates(name);
  const width = Math.min(100, Math.max(...rows.map(({ cells }) => cells.length)));
  const dropped = [...Array(width).keys()].find((column) => {
    const cells = read.includes(column) || isKnown(names[column]) ? [] : cellsOf(rows, column);
    return cells.length > 0 && !areRowNumbers(cells);
  });
  if (dropped !== undefined)
    warn(unusedColumn(dropped), at, {
      puzzleColumn: dropped + 1,
    });
  if (
    share(rows, ({ cells }) => cells.length === 1 || parts.some(({ puzzle }) => cells[puzzle]?.trim())) < 0.5
  )
    warn(
      note("assumed-unused/rows", "Most rows have no answer in column {column}.", {
        column: parts[0]!.puzzle + 1,
      }),
      at,
    );
}
