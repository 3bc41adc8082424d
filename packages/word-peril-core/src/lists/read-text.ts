import { note } from "../text/note";
import { hasMoreLinesThan } from "./count-matches";
import { otherSheets } from "./detect/other-sheets";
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
  const names = sheets.flatMap(({ name }) => name || []);
  const asked = [options.sheet || []].flat();
  const missing = asked.find((name) => !names.includes(name));
  if (missing !== undefined)
    throw new Refusal(
      note("invalid-option/sheet", 'There is no sheet "{name}". The sheets are: {names}.', {
        name: missing,
        names: names.join(", ") || "-",
      }),
    );

  function locate(line: number): Place {
    const sheet = format && sheets.findLast(({ offset }) => offset < line);
    return sheet && sheet.name
      ? { line: line - sheet.offset, sheet: sheet.name }
      : { line: Math.max(1, line) };
  }

  const others = asked.length > 0 ? [] : otherSheets(sheets);
  // Still read a sheet that is in the stored plan, so that a stored list keeps its entries.
  const unread = others.filter(({ name }) => !planner.hasKeptSheet(name));
  if (others.length > 0) {
    const values = { names: others.map(({ name }) => name).join(", ") };
    report.warn(
      unread.length > 0
        ? note("assumed-sheets", "These sheets have other columns, and were left out: {names}.", values)
        : note(
            "assumed-sheets/kept",
            "These sheets have other columns, and are not shared: {names}.",
            values,
          ),
      undefined,
      { sheet: names },
      ...(unread.length > 0
        ? []
        : [{ sheet: names.filter((name) => !others.some((each) => each.name === name)) }]),
    );
  }
  const chosen = sheets.filter((each) =>
    asked.length > 0 ? asked.includes(each.name) : !unread.includes(each),
  );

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
    sheetsRead: chosen.map(({ name }) => name),
    locate,
  };
}
