import { defaultBoard } from "../../board/board";
import { chooseLanguage, detectedIn } from "../../lists/choose-language";
import { Refusal, type Report } from "../../lists/diagnostics";
import type { Reading } from "../../lists/entries";
import type { LoadOptions } from "../../lists/options";
import { titleFromName } from "../../lists/title";
import { capitalise } from "../../text/capitalise";
import { note } from "../../text/note";
import { buildPuzzles } from "./build-puzzles";
import type { LoadResult } from "./puzzleset";

/** What a load gives, whichever reader found the entries. */
export function resultOf(reading: Reading, options: LoadOptions, report: Report): LoadResult {
  const language = chooseLanguage(reading, report);
  const { puzzles, positions, omitted } = buildPuzzles(
    reading,
    language,
    options.board ?? defaultBoard,
    report,
  );
  if (puzzles.length === 0) {
    const warnings = report.diagnostics().filter(({ line, parts }) => line !== undefined && !parts);
    const first = warnings.find(({ code }) => code === omitted[0]?.code) ?? warnings[0];
    const place = first ? { line: first.line, column: first.column ?? 1 } : reading.locate(0);
    const cause =
      omitted.length > 0
        ? note("no-puzzles/unplayable", "None of the file's puzzles can be played.")
        : note("no-puzzles", "The file holds no puzzles.");
    throw new Refusal(first ? { ...cause, message: `${cause.message} ${first.message}` } : cause, place);
  }
  const title = [reading.title ?? "", titleFromName(options.name), "Puzzles"]
    .map((each) => capitalise(each, language))
    .find(Boolean)!;
  const { locate } = reading;
  const result = {
    ok: true as const,
    puzzleset: { title, puzzles },
    diagnostics: report.diagnostics(),
    omitted,
    detected: detectedIn(reading, language),
  };
  const lineOf = (index: number): number | undefined =>
    index in positions ? locate(positions[index]!).line : undefined;
  // Not enumerable, so that a result can still be cloned, posted to a worker and compared.
  return Object.defineProperty(result, "lineOf", { value: lineOf }) as typeof result & {
    lineOf: typeof lineOf;
  };
}
