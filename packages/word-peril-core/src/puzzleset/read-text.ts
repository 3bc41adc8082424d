import { readLines } from "./lines/read";
import type { Report } from "./report";
import { findDelimiter } from "./table/delimiter";
import { readTable } from "./table/read";
import { parseRows } from "./table/rows";
import type { LoadOptions, OpenedText, Place, Reading, Warn } from "./types";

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
