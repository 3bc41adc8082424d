import { defaultClue } from "../../board/default-clue";
import type { Board } from "../../board/board";
import { findFlaw, findMisfit, type Puzzle } from "../../board/playable";
import type { Report } from "../../lists/diagnostics";
import type { Reading } from "../../lists/entries";
import { capitalise } from "../../text/capitalise";
import { visibleText } from "../../text/key";
import { findLanguage, type Language } from "../../text/languages";
import { note, type Note } from "../../text/note";
import { unsupportedScript } from "../../text/scripts";
import type { LoadResult } from "./puzzleset";

type Omitted = Extract<LoadResult, { ok: true }>["omitted"];

// A longer clue would not fit in the clue bar.
const longestClue = 300;

export interface Built {
  puzzles: Puzzle[];
  /** Each puzzle's position in the source (its entry's `at`). */
  positions: Int32Array;
  omitted: Omitted;
}

// A fast path for plain English, which needs no tidying. It keeps loading within its speed target.
const tidyEnglish = /^[A-Za-z][!-z]*(?: [!-z]+)*$/;

// What the file's author can do about a flaw.
const remedies: Record<string, string> = {
  empty: " Fill it in or remove it.",
  "word-too-long": " Shorten it.",
  "too-many-rows": " Shorten it.",
  "unknown-letter": " Change the language setting ($language).",
};

export function withRemedy(flaw: Note | undefined): Note | undefined {
  return flaw && { ...flaw, message: flaw.message + (remedies[flaw.code] ?? "") };
}

function flawOf(text: string, language: Language, board: Board): Note | undefined {
  if (text.includes("\ufffd"))
    return note("garbled", '"{text}" has a character that was lost when the file was saved. Type it again.', {
      text,
    });
  const flaw = findFlaw(text, language, board);
  return (flaw && unsupportedScript(text)) ?? withRemedy(flaw);
}

/** Turns a reader's entries into puzzles, and accounts for each one that it leaves out. */
export function buildPuzzles(
  { entries, locate }: Reading,
  setLanguage: Language,
  board: Board,
  report: Report,
): Built {
  // Made at full size: growing a list of 100,000 costs more than filling it.
  const puzzles = new Array<Puzzle>(entries.length);
  const positions = new Int32Array(entries.length);
  const omitted: Omitted = [];
  let kept = 0;
  const textsByClue = new Map<string, Set<string>>();
  let group: { written: string; language: Language; clue: string; texts: Set<string> } | undefined;

  entries.forEach((entry) => {
    const language = (entry.language && findLanguage(entry.language)) || setLanguage;
    if (group?.written !== entry.clue || group.language !== language) {
      const clue = capitalise(entry.clue, language) || defaultClue;
      if (!textsByClue.has(clue)) textsByClue.set(clue, new Set());
      group = { written: entry.clue, language, clue, texts: textsByClue.get(clue)! };
    }
    const { clue, texts } = group;
    const isTidy = language.code === "en" && entry.text.length < 200 && tidyEnglish.test(entry.text);
    const text = isTidy ? entry.text.toUpperCase() : capitalise(visibleText(entry.text), language);
    const puzzle: Puzzle = language.code === "en" ? { clue, text } : { clue, text, language: language.code };
    if (entry.date) puzzle.date = entry.date;
    if (entry.picture) puzzle.picture = entry.picture;
    let flaw = isTidy ? withRemedy(findMisfit(text, text, board)) : flawOf(text, language, board);
    if (!flaw && clue.length > longestClue) {
      flaw = note("clue-too-long", 'The clue of "{text}" has over {most} characters. Shorten it.', {
        text,
        most: longestClue,
      });
    } else if (!flaw && texts.size === texts.add(text).size) {
      flaw = note("duplicate", '"{text}" is already under "{clue}". The repeat was dropped.', { text, clue });
    }
    if (flaw) {
      const place = locate(entry.at);
      report.warn(flaw, place);
      omitted.push({ ...puzzle, code: flaw.code, ...(place.line && { line: place.line }) });
    } else {
      positions[kept] = entry.at;
      puzzles[kept++] = puzzle;
    }
  });
  puzzles.length = kept;
  return { puzzles, positions: positions.subarray(0, kept), omitted };
}
