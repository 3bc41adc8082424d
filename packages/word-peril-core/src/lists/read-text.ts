import { note } from "../text/note";
import { dropCellErrors } from "./cell-errors";
import { Refusal, type Place, type Report } from "./diagnostics";
import { takeDirectives } from "./directives";
import type { Found, Reading, Warn } from "./entries";
import { listLimits } from "./limits";
import { tooManyPuzzles } from "./past-limits";
import { dropBullets } from "./lines/bullets";
import { splitLines } from "./lines/lines";
import { splitNumberedColumns } from "./lines/numbered-columns";
import { readLines } from "./lines/read";
import type { LoadOptions } from "./options";
import { hasMoreLinesThan } from "./count-matches";
import { isUnnamed, splitSheets } from "./sheets";
import { delimiters, findDelimiter } from "./table/delimiter";
import { parseRows } from "./table/rows";
import { joinFound, readSections } from "./table/sections";

/** Reads a table, or else plain lines. Each entry's `at` is its line. */
function readSheet(source: string, options: LoadOptions, warn: Warn): Found {
  const { body, delimiter: declared, names, clean } = takeDirectives(source);
  const cells = dropCellErrors(body, warn);
  const numbered = options.separator || declared ? undefined : splitNumberedColumns(cells);
  if (numbered) return { separator: "none", ...readLines(numbered, options, warn), format: "text" };
  const text = dropBullets(cells);
  const separator = options.separator || declared || findDelimiter(text, options, warn);
  if (!separator || !(delimiters.includes(separator) || separator === declared))
    return { separator: "none", ...readLines(splitLines(text), options, warn), format: "text" };
  const rows = parseRows(text, separator, warn).map(clean);
  return {
    ...readSections(rows, { ...options, delimiter: separator, names }, warn),
    separator,
    format: separator === "\t" ? "tsv" : "csv",
  };
}

/** `format` is that of the workbook or document that the text came from. */
export function readText(text: string, options: LoadOptions, report: Report, format?: string): Reading {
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
    const read = readSheet(text, options, (warning, line) => report.warn(warning, locate(offset + line)));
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
