import { invalidSetup } from "../history/error";
import { chooseLanguage } from "../lists/choose-language";
import { failure, Refusal, Report, type Diagnostic } from "../lists/diagnostics";
import { guessLanguage } from "../lists/guess-language";
import type { LoadOptions } from "../lists/options";
import { readEntries } from "../lists/read";
import { phraseWarnings, withShortAnswers } from "../lists/short-answers";
import { unpackers } from "../lists/unpackers";
import { note } from "../text/note";
import { unsupportedScript } from "../text/scripts";
import { wordListOf, type WordList } from "./word-list";

/** Reads a list's words, and says what it left out. It never throws: with no words, the first diagnostic says why. */
export function loadWordList(
  source: string | Uint8Array,
  options: LoadOptions = {},
): { words: WordList; leftOut: number; diagnostics: Diagnostic[] } {
  const report = new Report(phraseWarnings);
  let leftOut = 0;
  try {
    const reading = readEntries(source, options, report, unpackers);
    const entries = withShortAnswers(reading, options);
    const language = chooseLanguage(
      options.language,
      { ...reading, guessedLanguage: guessLanguage({ ...reading, entries }).code },
      report,
    );
    const leaveOut = (index: number, isName: boolean): void => {
      const { text, at } = entries[index]!;
      leftOut++;
      report.warn(
        isName
          ? note("name", '"{text}" has a capital among words that have none, so it was left out as a name.', {
              text,
            })
          : (unsupportedScript(text) ??
              note(
                "not-a-word",
                '"{text}" is not one word in the alphabet of "{language}", so it was left out.',
                { text, language: language.code },
              )),
        reading.locate(at),
      );
    };
    const words = wordListOf(
      entries.map(({ text }) => text),
      options.language,
      leaveOut,
      language,
    );
    if (words.answers.length === 0)
      throw new Refusal(
        unsupportedScript(entries[0]?.text ?? "") ??
          note("no-words", "The list has no word to guess. Put one word on each line."),
      );
    return { words, leftOut, diagnostics: report.diagnostics() };
  } catch (error) {
    return { words: { answers: [], guesses: [] }, leftOut, diagnostics: failure(error, report) };
  }
}

/** The words of a list. Throws a `GameError` for a file that is no list. */
export function readWordList(source: string | Uint8Array, options: LoadOptions | undefined): WordList;
export function readWordList(source: string | Uint8Array): WordList;
export function readWordList(source: string | Uint8Array, options?: LoadOptions): WordList {
  const {
    words,
    diagnostics: [first],
  } = loadWordList(source, options ?? {});
  if (first?.severity !== "error" || first.code === "no-words") return words;
  const isOtherKind = ["web-page", "binary-file"].includes(first.code);
  throw invalidSetup(
    `${isOtherKind ? "A word list must be plain text, a workbook or a document. " : ""}${first.message}`,
  );
}
