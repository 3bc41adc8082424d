import { readList, writePuzzleset, type ShelfList } from "word-peril-core";
import { saveFile } from "../../stage/output";
import type { Preview } from "../readings";
import type { EditorStrings } from "../strings";

/** Saves every row in the list's order, even those that do not fit, and says what the file cannot hold. */
export function saveAsPeril(
  list: ShelfList,
  { puzzleset, omitted, lineOf }: NonNullable<Preview["puzzles"]>,
  strings: EditorStrings,
): string | undefined {
  const unplayable = omitted.filter(({ text, code }) => text && code !== "duplicate");
  const puzzles = [
    ...puzzleset.puzzles.map((puzzle, index) => ({ ...puzzle, line: lineOf(index) })),
    ...unplayable,
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (new Set(puzzles.map(({ language }) => language)).size > 1) return strings.mixedLanguages;
  saveFile(
    `${puzzleset.title.toLowerCase()}.peril`,
    writePuzzleset({ title: puzzleset.title, puzzles }, { keepOrder: true }),
  );
  const { entries, diagnostics } = readList(list.text, list.options);
  const hasMore =
    entries.some(({ others, question, figure }) => others ?? question ?? figure) ||
    diagnostics.some(({ code }) => /^(missing-puzzle|skipped-row|extra-cells|not-text)$/.test(code));
  return [
    unplayable.length > 0 && strings.savedUnplayable(unplayable.length),
    hasMore && strings.savedWithout,
  ]
    .filter(Boolean)
    .join(" ");
}
