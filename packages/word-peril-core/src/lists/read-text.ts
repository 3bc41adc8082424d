import { note } from "../text/note";
import { hasMoreLinesThan } from "./count-matches";
import { type Place, Refusal, type Report } from "./diagnostics";
import type { Reading, Warn } from "./entries";
import { isUnnamed, splitSheets } from "./grid/sheets";
import { listLimits } from "./limits";
import type { LoadOptions } from "./options";
import { tooManyPuzzles } from "./past-limits";
import type { Planner } from "./planner";
import { joinFound, readSheet } from "./read-sheet";

/** `format` is that of the workbook or document that the text came from. */
export function readText(
  text: string,
  options: LoadOptions,
  planner: Planner,
  report: Report,
  format?: string,
): Reading {
  // A puzzle takes at most two lines, its own and its clue's.
  if (hasMoreLinesThan(listLimits.puzzles * 2 + 20, text)) throw tooManyPuzzles();
  const sheets = splitSheets(text);
  const chosen = sheets.filter(({ name }) => !options.sheet || name === options.sheet);
  const names = sheets.flatMap(({ name }) => name || []);
  if (options.sheet && chosen.length === 0)
    throw new Refusal(
      note("invalid-option/sheet", 'There is no sheet "{name}". The sheets are: {names}.', {
        name: options.sheet,
        names: names.join(", ") || "-",
      }),
    );

  function locate(line: number): Place {
    const sheet = format && sheets.findLast(({ offset }) => offset < line);
    return sheet && sheet.name
      ? { line: line - sheet.offset, sheet: sheet.name }
      : { line: Math.max(1, line) };
  }

  const found = chosen.map(({ name, text, offset }) => {
    const warn: Warn = (warning, line, ...others) => report.warn(warning, locate(offset + line), ...others);
    const read = readSheet(text, name !== "", { planner, place: name, options, warn });
    const heading = isUnnamed(name) ? "" : name;
    for (const entry of read.entries) {
      entry.at += offset;
      if (heading && !entry.clue) Object.assign(entry, { clue: heading, role: "heading" });
    }
    return read;
  });
  return {
    ...joinFound(found),
    format: format ?? found[0]?.format ?? "text",
    sheets: names.length > 0 ? names : undefined,
    locate,
  };
}
