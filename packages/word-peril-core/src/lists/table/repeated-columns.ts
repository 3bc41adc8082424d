// Tables in which a puzzle may stand in more than one column.
import { isSureHeader, kindOf } from "../column-names";
import type { ListOptions } from "../options";
import type { Columns } from "./columns";
import type { Row } from "./rows";

/** "Puzzle 1, Puzzle 2" is one name twice. Numbered answers are a quiz's choices, and stay as they are. */
export function withoutNumbering(cells: string[]): string[] {
  const stems = cells.map((cell) => (cell.length > 40 ? cell : cell.replace(/[ _#]*\d+\s*$/, "")));
  const isRepeated = (stem: string): boolean => stems.indexOf(stem) < stems.lastIndexOf(stem);
  const names = stems.map((stem, index) =>
    isRepeated(stem) && ![undefined, "answer", "solution"].includes(kindOf(stem)) ? stem : cells[index]!,
  );
  return isSureHeader(names) ? names : cells;
}

/** The columns for each time that the header names the puzzles, each with its own clues where it has them. */
export function sideBySide(
  header: readonly string[],
  columns: Columns,
  { clueColumn, puzzleColumn }: ListOptions,
): Columns[] {
  const names = header.map((name) => name.trim().toLowerCase());
  const twinsOf = (column = -1): number[] =>
    names.flatMap((name, index) => (name && name === names[column] ? index : []));
  const puzzles = twinsOf(columns.puzzle);
  if (puzzles.length < 2 || !isSureHeader(header) || (clueColumn && puzzleColumn)) return [columns];
  return puzzles
    .map((puzzle, part) => ({
      ...columns,
      puzzle,
      clue: twinsOf(columns.clue)[part] ?? columns.clue,
      question: twinsOf(columns.question)[part] ?? columns.question,
    }))
    .filter(({ puzzle }) => !puzzleColumn || puzzle === columns.puzzle);
}

/** In a quiz with columns A, B and C, or "Option 1" and on, an answer such as B stands for that column's cell. */
export function withChosenAnswers(rows: Row[], header: readonly string[], puzzle: number): Row[] {
  const keys = header.map((name) => /(?:^|[ _])([A-H1-8])$/.exec(name.trim().toUpperCase())?.[1]);
  if (keys.filter(Boolean).length < 2) return rows;
  const answerOf = ({ cells }: Row): string => cells[puzzle]?.trim() ?? "";
  const chosen = (row: Row): string | undefined => row.cells[keys.indexOf(answerOf(row).toUpperCase())];
  // The answers to sums may themselves be 1, 2 and 3.
  const isAmongChoices = (row: Row): boolean =>
    keys.some((key, index) => key && row.cells[index]?.trim() === answerOf(row));
  if (rows.every(isAmongChoices) || rows.filter(chosen).length <= rows.length / 2) return rows;
  return rows.map((row) => {
    const answer = chosen(row);
    return answer === undefined ? row : { ...row, cells: row.cells.with(puzzle, answer) };
  });
}
