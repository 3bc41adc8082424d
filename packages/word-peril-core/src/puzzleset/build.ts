import type { Board } from "../board/layout";
import { findFlaw, quote, type Puzzle } from "../board/playable";
import { capitalise } from "../text/capitalise";
import { findLanguage, type Language } from "../text/languages";
import type { Report } from "./report";
import type { LoadResult, Reading } from "./types";

type Omitted = Extract<LoadResult, { ok: true }>["omitted"];

// More than the clue bar can show.
const longestClue = 300;

export interface Built {
  puzzles: Puzzle[];
  /** Each puzzle's `at`. */
  positions: number[];
  omitted: Omitted;
}

/** Turns a reader's entries into puzzles, and accounts for each one that it leaves out. */
export function buildPuzzles(
  { entries, locate }: Reading,
  setLanguage: Language,
  board: Board,
  report: Report,
): Built {
  const built: Built = { puzzles: [], positions: [], omitted: [] };
  const textsByClue = new Map<string, Set<string>>();
  let group: { written: string; language: Language; clue: string; texts: Set<string> } | undefined;

  for (const entry of entries) {
    const language = (entry.language && findLanguage(entry.language)) || setLanguage;
    if (group?.written !== entry.clue || group.language !== language) {
      const clue = capitalise(entry.clue, language) || "PHRASE";
      if (!textsByClue.has(clue)) textsByClue.set(clue, new Set());
      group = { written: entry.clue, language, clue, texts: textsByClue.get(clue)! };
    }
    const { clue, texts } = group;
    const text = capitalise(entry.text, language);
    const puzzle = language.code === "en" ? { clue, text } : { clue, text, language: language.code };
    let flaw: { code: string; message: string } | undefined = findFlaw(text, language, board);
    if (text.includes("\ufffd")) {
      flaw = {
        code: "garbled",
        message: `${quote(text)} has a character that was lost when the file was saved. Type it again.`,
      };
    } else if (clue.length > longestClue) {
      flaw = {
        code: "clue-too-long",
        message: `The clue of ${quote(text)} has over ${longestClue} characters. Shorten it.`,
      };
    } else if (!flaw && texts.size === texts.add(text).size) {
      flaw = {
        code: "duplicate",
        message: `${quote(text)} is already under ${quote(clue)}. The repeat was dropped.`,
      };
    }
    if (flaw) {
      const place = locate(entry.at);
      report.warn(flaw.code, flaw.message, place);
      built.omitted.push({ ...puzzle, code: flaw.code, ...(place.line && { line: place.line }) });
    } else {
      built.puzzles.push(puzzle);
      built.positions.push(entry.at);
    }
  }
  return built;
}
