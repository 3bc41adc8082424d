import { chooseLanguage } from "../lists/choose-language";
import { type Diagnostic, failure, Refusal, Report } from "../lists/diagnostics";
import type { LoadOptions } from "../lists/options";
import type { ParsedList } from "../lists/read";
import { parseList } from "../lists/read-list";
import { note } from "../text/note";
import { unsupportedScript } from "../text/scripts";
import { type WordList, wordListOf } from "./word-list";

/** Reads a list's words, and says what it left out. It never throws: with no words, the first diagnostic says why. */
export function loadWordList(
  source: string | Uint8Array,
  options: LoadOptions = {},
): { words: WordList; leftOut: number; diagnostics: Diagnostic[] } {
  return wordsOfList(parseList(source, options), options);
}

export function wordsOfList(parsed: ParsedList, options: LoadOptions): ReturnType<typeof loadWordList> {
  const report = new Report(["missing-clue"]);
  let leftOut = 0;
  try {
    const reading = parsed.into(report);
    const { entries } = reading;
    const language = chooseLanguage(reading, report);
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
      (index) => entries[index]!,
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
