import type { Place, Report } from "./diagnostics";
import type { OpenedText, Reading, Warn } from "./entries";
import { readLines } from "./lines/read";
import type { LoadOptions } from "./options";
import { findDelimiter } from "./table/delimiter";
import { readTable } from "./table/read";
import { parseRows } from "./table/rows";

const locateLine = (line: number): Place => ({ line: Math.max(1, line) });

/** Reads a table, or else plain lines. */
export function readText(
  { text, delimiter: declared }: OpenedText,
  options: LoadOptions,
  report: Report,
): Reading {
  const { clueColumn } = options;
  const warn: Warn = (code, message, line) => report.warn(code, message, locateLine(line));
  const delimiter = declared ?? findDelimiter(text, options, report);
  if (!delimiter) return { ...readLines(text, warn, clueColumn), format: "text", locate: locateLine };
  const found = readTable(parseRows(text, delimiter, report), warn, { clueColumn, delimiter });
  return { ...found, format: delimiter === "\t" ? "tsv" : "csv", locate: locateLine };
}
