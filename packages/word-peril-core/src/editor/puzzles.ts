import type { Puzzle } from "../board/playable";
import { countOf } from "../lists/places";
import { readList } from "../lists/read-list";
import type { LoadResult } from "../peril/puzzleset/puzzleset";
import { writePuzzleset } from "../peril/puzzleset/write";
import type { ShelfList } from "../shelf/shelf-list";

type Loaded = Extract<LoadResult, { ok: true }>;

/** The puzzle on the cursor's line. Where a line has several, it is the one that starts nearest before the cursor. */
export function puzzleAt(
  { puzzleset: { puzzles }, omitted, lineOf }: Loaded,
  text: string,
  cursor: number,
): Puzzle | undefined {
  const column = cursor - (cursor && text.lastIndexOf("\n", cursor - 1) + 1);
  const line = countOf("\n", text.slice(0, cursor)) + 1;
  const indexes: number[] = [];
  for (let index = 0; index < puzzles.length; index++) if (lineOf(index) === line) indexes.push(index);
  if (indexes.length > 1) {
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

/** A list as a `.peril` file, with what the file cannot hold. */
export interface PerilFile {
  title: string;
  /** Missing for a list in several languages. */
  text?: string;
  /** Rows that are in the file, but do not fit the board. */
  unplayable: number;
  /** The list has more than clues and puzzles. */
  isPartial: boolean;
}

/** Every row in the list's order, even those that do not fit. */
export function perilFileOf(
  list: ShelfList,
  { puzzleset: { title, puzzles: playable }, omitted, lineOf }: Loaded,
): PerilFile {
  const unplayable = omitted.filter(({ text, code }) => text && code !== "duplicate");
  const puzzles = [
    ...playable.map((puzzle, index) => ({ ...puzzle, line: lineOf(index) })),
    ...unplayable,
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const { entries, diagnostics } = readList(list.text, list.options);
  return {
    title,
    text:
      new Set(puzzles.map(({ language }) => language)).size > 1
        ? undefined
        : writePuzzleset({ title, puzzles }),
    unplayable: unplayable.length,
    isPartial:
      entries.some(({ others, question, figure }) => others ?? question ?? figure) ||
      diagnostics.some(({ code }) => /^(missing-puzzle|skipped-row|extra-cells|not-text)$/.test(code)),
  };
}
