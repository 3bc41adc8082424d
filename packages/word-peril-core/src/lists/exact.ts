import { dsvFormat, tsvFormatRows } from "d3-dsv";
import { hasMoreLinesThan } from "./count-matches";
import type { Entry, ListEntry, Reading } from "./entries";
import { listLimits } from "./limits";
import { tooManyCells, tooManyPuzzles } from "./past-limits";
import { hasMoreThan } from "./places";
import { withoutGuards, writeCsv } from "./write-csv";

// The "exact" format, in which lists are saved. Its header names every column, so reading it needs
// no guesses.

const mark = "#exact";

/** Whether `writeExact` wrote this text. */
export const isExact = (text: string): boolean => text.startsWith(mark);
const fields = [
  "clue",
  "text",
  "role",
  "question",
  "others",
  "figure",
  "language",
  "date",
  "picture",
] as const;

/**
 * Writes entries in the exact format, with tabs or as CSV. The CSV is safe to open in a
 * spreadsheet.
 */
export function writeExact(entries: readonly ListEntry[], language?: string, isCsv = false): string {
  const used = fields.filter(
    (field) =>
      field === "text" || (isCsv && field === "clue") || entries.some((entry) => entry[field]?.length),
  );
  const rows = entries.map((entry) => used.map((field) => [entry[field] ?? ""].flat().join(" / ")));
  return `${mark}${language ? ` ${language}` : ""}\n${isCsv ? writeCsv([used, ...rows]) : `${tsvFormatRows([used, ...rows])}\n`}`;
}

export function readExact(text: string): Reading | undefined {
  // A spreadsheet may have saved the file again, with another delimiter and empty cells after the
  // mark.
  const [start, language, after] =
    new RegExp(`^"?${mark}(?: ([\\w-]+))?"?[\\t,;]*\\n(?=(?:"?[a-z]+"?([\\t,;]))?)`).exec(text) ?? [];
  const delimiter = after ?? "\t";
  if (!start) return undefined;
  if (hasMoreLinesThan(listLimits.puzzles + 2, text)) throw tooManyPuzzles();
  if (hasMoreThan(listLimits.cells, delimiter, text)) throw tooManyCells();
  const [header = [], ...rows] = dsvFormat(delimiter).parseRows(text.slice(start.length));
  const entries = rows.flatMap((cells, index): Entry | [] => {
    const [clue = "", text = "", role, question, others, figure, language, date, picture] = fields.map(
      (field) =>
        (delimiter === "\t"
          ? cells[header.indexOf(field)]
          : withoutGuards(cells[header.indexOf(field)] ?? "")) || undefined,
    );
    if (!clue && !text && !picture) return [];
    return {
      clue,
      text,
      at: index + 3,
      role: role === "heading" || role === "meaning" ? role : undefined,
      question,
      others: others?.split(" / "),
      figure,
      language,
      ...(date && { date }),
      ...(picture && { picture }),
    };
  });
  return { format: "exact", entries, language, locate: (line) => ({ line: Math.max(1, line) }) };
}
