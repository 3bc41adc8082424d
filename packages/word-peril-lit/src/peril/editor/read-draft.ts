import { loadPuzzleset, type Board, type Draft, type LoadResult, type Puzzle } from "word-peril-core";

export type Loaded = Extract<LoadResult, { ok: true }>;

/** What the loader makes of a draft. A list with no title at all is named by `fallbackTitle`. */
export function readDraft(
  { text, title, language, swapped }: Draft,
  board: Board,
  fallbackTitle: string,
): LoadResult {
  const options = { board, language: language || undefined, name: `${fallbackTitle}.txt` };
  let result = loadPuzzleset(text, options);
  // Even with no playable puzzle to say so, the clues may be in the other column.
  const clueColumn = result.ok ? result.detected.puzzleColumn : 2;
  if (swapped && clueColumn) result = loadPuzzleset(text, { ...options, clueColumn });
  if (result.ok && title.trim())
    result.puzzleset.title = title.trim().toLocaleUpperCase(result.detected.language);
  return result;
}

/** The puzzle on the cursor's line. Where a line has several, it is the one that starts nearest before the cursor. */
export function puzzleAt(
  { puzzleset: { puzzles }, omitted, lineOf }: Loaded,
  text: string,
  cursor: number,
): Puzzle | undefined {
  const linesBefore = text.slice(0, cursor).split("\n");
  const line = linesBefore.length;
  const indexes = puzzles.flatMap((_, index) => (lineOf(index) === line ? index : []));
  if (indexes.length > 1) {
    const column = linesBefore.at(-1)!.length;
    const whole = text
      .slice(cursor - column)
      .split("\n", 1)[0]!
      .toUpperCase();
    let from = 0;
    const passed = indexes.filter(
      (index) => (from = Math.max(from, whole.indexOf(puzzles[index]!.text, from) + 1)) <= column + 1,
    );
    return puzzles[passed.at(-1) ?? indexes[0]!];
  }
  if (indexes.length === 1) return puzzles[indexes[0]!];
  if (omitted.some((each) => each.line === line)) return undefined;
  return puzzles.findLast((_, index) => lineOf(index)! < line) ?? puzzles[0];
}
