import type { Board } from "../board/board";
import { itemOf, readPlayedEntries } from "../cannon/own-list";
import { otherSheets } from "../lists/detect/other-sheets";
import { splitSheets } from "../lists/grid/sheets";
import type { Diagnostic } from "../lists/diagnostics";
import { writeExact } from "../lists/exact";
import type { ListOptions } from "../lists/options";
import type { ParsedList } from "../lists/read";
import { parseList } from "../lists/read-list";
import { loadPuzzleset } from "../peril/puzzleset/load";
import type { LoadResult } from "../peril/puzzleset/puzzleset";
import { dailyPuzzles } from "../peril/show/answers";
import type { Handout } from "../session/list-source";
import { isEmoji } from "../text/pictures";
import { wordsOfList } from "../wordguess/read-word-list";
import { asWritten, dateOfWord, pictureOfWord } from "../wordguess/word-list";

/** A game that can play a list. */
export type GameName = "peril" | "wordguess" | "cannon";

/** What a game makes of a list. */
export interface Preview {
  head: ("clue" | "answer" | "whatFalls" | "whatIsTyped")[];
  rows: string[][];
  leftOut: number;
  diagnostics: Diagnostic[];
  /** Writes only the entries that the game plays, in the exact format. */
  handOut(): string;
  /** What a daily game would choose from. */
  answers?: readonly { text: string; date?: string }[];
  /** The loaded puzzleset, for Word Peril only. */
  loaded?: LoadResult;
}

export function previewOf(game: GameName, parsed: ParsedList, options: ListOptions, board?: Board): Preview {
  if (game === "cannon") {
    const { entries, leftOut, language, diagnostics } = readPlayedEntries(parsed, options);
    const hasNotes = entries.some(({ role }) => role);
    return {
      head: hasNotes ? ["whatFalls", "whatIsTyped", "clue"] : ["whatFalls", "whatIsTyped"],
      rows: entries.map((entry) => {
        const { shown, answers } = itemOf(entry);
        return [shown, answers.join(" / "), ...(hasNotes ? [entry.role ? entry.clue : ""] : [])];
      }),
      leftOut,
      diagnostics,
      handOut: () => writeExact(entries, language),
    };
  }
  if (game === "wordguess") {
    const { words, leftOut, diagnostics } = wordsOfList(parsed, options);
    const answers = words.answers.map((word) => asWritten(word, words));
    const dated = words.answers.map((word) => {
      const picture = pictureOfWord(word, words) ?? "";
      return {
        clue: "",
        text: asWritten(word, words),
        date: dateOfWord(word, words),
        [isEmoji(picture) ? "clue" : "picture"]: picture,
      };
    });
    const handOut = (): string => writeExact(dated, words.language ?? "en");
    return {
      head: ["answer"],
      rows: answers.map((word) => [word]),
      leftOut,
      diagnostics,
      handOut,
      answers: dated,
    };
  }
  const result = loadPuzzleset(parsed, { board });
  const puzzles = result.ok ? result.puzzleset.puzzles : [];
  const [language, other] = new Set(puzzles.map(({ language = "en" }) => language));
  return {
    head: ["clue", "answer"],
    rows: puzzles.map(({ clue, text }) => [clue, text]),
    leftOut: result.ok ? result.omitted.length : 0,
    diagnostics: result.diagnostics,
    loaded: result,
    answers: dailyPuzzles(puzzles),
    handOut: () =>
      other
        ? writeExact(puzzles, "en")
        : writeExact(
            puzzles.map(({ clue, text, date, picture }) => ({ clue, text, date, picture })),
            language,
          ),
  };
}

/** A list cut down to what a game plays, so that other sheets, unused columns and rows left out stay with its owner. */
export function handoutOf(game: GameName, list: Handout, board?: Board): Handout {
  const { name, text, options, settings } = list;
  // A plan of version 1 reads every sheet, and those that the user did not choose must not be handed out.
  const hasSheets = !options.sheet && otherSheets(splitSheets(text)).length > 0;
  const parsed = parseList(text, hasSheets ? { ...options, plan: { ...options.plan, version: 2 } } : options);
  const { rows, diagnostics, handOut } = previewOf(game, parsed, options, board);
  if (rows.length === 0) throw new RangeError(diagnostics[0]!.message);
  return { name: name || (parsed.reading?.title ?? ""), text: handOut(), options: {}, settings };
}
