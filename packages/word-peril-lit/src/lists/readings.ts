// What each game makes of a list on the shelf.
import {
  loadPuzzleset,
  type Board,
  type Diagnostic,
  type LoadResult,
  type Puzzle,
  type ShelfList,
} from "word-peril-core";
import { readOwnList } from "word-peril-core/cannon";
import { loadWordList } from "word-peril-core/wordguess";
import type { EditorStrings } from "./strings";

export const gameNames = { peril: "Word Peril", wordguess: "Wordguess", cannon: "Word Cannon" };
export type GameName = keyof typeof gameNames;

export function puzzlesOf(
  { text, options, name, record }: ShelfList,
  untitled: string,
  board?: Board,
): LoadResult {
  const result = loadPuzzleset(text, { ...options, board, name: `${untitled}.txt` });
  if (result.ok)
    Object.assign(
      result.puzzleset,
      { record },
      name.trim() && { title: name.trim().toLocaleUpperCase(result.detected.language) },
    );
  return result;
}

export interface Preview {
  head: ("clue" | "answer" | "whatFalls" | "whatIsTyped")[];
  rows: string[][];
  /** Word Cannon does not count them. */
  leftOut?: number;
  diagnostics: Diagnostic[];
  puzzles?: Extract<LoadResult, { ok: true }>;
}

export function previewOf(game: GameName, list: ShelfList, strings: EditorStrings, board?: Board): Preview {
  if (game === "cannon") {
    const { items, diagnostics } = readOwnList(list.text, list.options);
    return {
      head: ["whatFalls", "whatIsTyped"],
      rows: items.map(({ shown, answers }) => [shown, answers.join(" / ")]),
      diagnostics,
    };
  }
  if (game === "wordguess") {
    const { words, leftOut, diagnostics } = loadWordList(list.text, list.options);
    return {
      head: ["answer"],
      rows: words.answers.map((word) => [word]),
      leftOut,
      diagnostics,
    };
  }
  const result = puzzlesOf(list, strings.myList, board);
  const puzzles = result.ok ? result : undefined;
  const rows = puzzles?.puzzleset.puzzles.map(({ clue, text }) => [clue, text]) ?? [];
  return {
    head: ["clue", "answer"],
    rows,
    leftOut: puzzles?.omitted.length ?? 0,
    diagnostics: result.diagnostics,
    puzzles,
  };
}

/** The puzzle on the cursor's line. Where a line has several, it is the one that starts nearest before the cursor. */
export function puzzleAt(
  { puzzleset: { puzzles }, omitted, lineOf }: NonNullable<Preview["puzzles"]>,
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
