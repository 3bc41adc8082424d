import { readList } from "../lists/read-list";
import type { LoadResult } from "../peril/puzzleset/puzzleset";
import { writePuzzleset } from "../peril/puzzleset/write";
import type { ShelfList } from "../shelf/shelf-list";

type Loaded = Extract<LoadResult, { ok: true }>;

/** A list as a `.peril` file, with what the file cannot hold. */
export interface PerilFile {
  title: string;
  /** Missing for a list in several languages. */
  text?: string;
  /** Rows that are in the file, but do not fit the board. */
  unplayable: number;
  /** The list has data that a `.peril` file cannot hold, or rows that were left out. */
  isPartial: boolean;
}

/** Writes the puzzles in the list's order, including those that do not fit the board. */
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
