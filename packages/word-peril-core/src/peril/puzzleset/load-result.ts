import { defaultBoard } from "../../board/board";
import { chooseLanguage } from "../../lists/choose-language";
import { Refusal, type Report } from "../../lists/diagnostics";
import type { Reading } from "../../lists/entries";
import { listLimits, tooManyPuzzles } from "../../lists/limits";
import type { LoadOptions } from "../../lists/options";
import { capitalise } from "../../text/capitalise";
import { buildPuzzles } from "./build-puzzles";
import type { LoadResult } from "./puzzleset";

function titleFromName(name = ""): string {
  return name
    .slice(-200)
    .replace(/^.*[\\/]/s, "")
    .replace(/\.[a-z\d]{1,5}$/i, "")
    .replaceAll("_", " ");
}

/** What a load gives, whichever reader found the entries. */
export function resultOf(
  reading: Reading,
  encoding: string | undefined,
  options: LoadOptions,
  report: Report,
): LoadResult {
  if (reading.entries.length > listLimits.puzzles) throw tooManyPuzzles();
  // The caller's language overrides a record's own, as it does the file's.
  if (options.language) for (const entry of reading.entries) if (entry.language) entry.language = undefined;
  const language = chooseLanguage(options.language || reading.language, reading.entries, report);
  const { puzzles, positions, omitted } = buildPuzzles(
    reading,
    language,
    options.board ?? defaultBoard,
    report,
  );
  if (puzzles.length === 0) {
    const first = report.diagnostics().find(({ line }) => line !== undefined);
    const place = first ? { line: first.line, column: first.column ?? 1 } : reading.locate(0);
    const cause =
      omitted.length > 0 ? "None of the file's puzzles can be played." : "The file holds no puzzles.";
    throw new Refusal("no-puzzles", first ? `${cause} ${first.message}` : cause, place);
  }
  const title = [reading.title ?? "", titleFromName(options.name), "Puzzles"]
    .map((each) => capitalise(each, language))
    .find(Boolean)!;
  const { format, clueColumn, puzzleColumn, locate } = reading;
  const result = {
    ok: true as const,
    puzzleset: { title, puzzles },
    diagnostics: report.diagnostics(),
    omitted,
    detected: {
      format,
      language: language.code,
      ...(encoding && { encoding }),
      ...(clueColumn && { clueColumn, puzzleColumn }),
    },
  };
  const lineOf = (index: number): number | undefined =>
    index in positions ? locate(positions[index]!).line : undefined;
  // Not enumerable, so that a result can still be cloned, posted to a worker and compared.
  return Object.defineProperty(result, "lineOf", { value: lineOf }) as typeof result & {
    lineOf: typeof lineOf;
  };
}
