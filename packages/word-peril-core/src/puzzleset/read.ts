import { quote } from "../board/playable";
import { refuseBinary } from "./bytes/binary";
import { decode } from "./bytes/decode";
import { readJsonText, readJsonValue, type RowReader } from "./json/read";
import { readLines } from "./lines/read";
import { hasMoreLinesThan } from "./places";
import { limits, Refusal, tooManyPuzzles, type Report } from "./report";
import { findDelimiter } from "./table/delimiter";
import { readTable } from "./table/read";
import { parseRows } from "./table/rows";
import type { Entry, LoadOptions, Place, Reading, Warn } from "./types";

/** `[Animals]` is a heading and `{curly}` could be a puzzle, so a bracket alone does not make JSON. */
function looksLikeJson(text: string): boolean {
  const from = Math.max(0, text.search(/\S/));
  const start = text.slice(from, from + 20_000).replace(/^(?:(?:\/\/.*|#.*|\/\*[^]*?\*\/)\s*)+/, "");
  return /^(?:\{(?![\p{L} ]+\})|\[(?!\s*[\p{L}\p{N}][^\]"\n]*\]\s*[^\s\]])|["“'][^"\n]{0,200}["”']\s*:\s*[[{])/u.test(
    start,
  );
}

function rowReader({ clueColumn }: LoadOptions): RowReader {
  return (warn) => (rows, hasNames) => readTable(rows, warn, { clueColumn, hasNames });
}

/** Blanks what surrounds a list copied from a page or a program, keeping every line and column in place. */
function unwrap(text: string, report: Report): string {
  const blank = (part: string): string => part.replace(/[^\r\n]/g, " ");
  const unfenced = text.includes("```") ? text.replace(/^\ufeff?```\w* *$/gm, blank) : text;
  const [, lead] = /^([^{["]{1,500})(?:\[\s*)?\{\s*"[^"\n]{0,200}"\s*:/.exec(unfenced.slice(0, 1000)) ?? [];
  if (!lead || looksLikeJson(unfenced)) return unfenced;
  report.warn("stray-character", `${quote(lead.trim())} stands before the JSON, so it was skipped.`, {
    line: 1,
    column: 1,
  });
  return blank(lead) + unfenced.slice(lead.length);
}

/** Reads text that is not JSON, in place of the puzzle readers. Each entry's `at` is its line. */
export type ReadOther = (text: string, report: Report) => Entry[];

function readText(wrapped: string, options: LoadOptions, report: Report, readOther?: ReadOther): Reading {
  refuseBinary(wrapped);
  const source = unwrap(wrapped, report);
  const isJson = looksLikeJson(source);
  // Before any copy is made. A puzzle takes at most two lines, its own and its clue's.
  if (!isJson && hasMoreLinesThan(limits.puzzles * 2 + 20, source)) throw tooManyPuzzles();
  const text = source
    .replace(/^\ufeff/, "")
    .replaceAll("\r\r\n", "\n")
    .replaceAll("\r\n", "\n")
    .replaceAll("\r", "\n");
  if (isJson) return readJsonText(text, report, rowReader(options));

  const locate = (line: number): Place => ({ line: Math.max(1, line) });
  const warn: Warn = (code, message, line) => report.warn(code, message, locate(line));
  const [separatorLine = "", declared] =
    /^"?sep=([\t;,|:])"?[\t;, ]*$/im.exec(text.slice(0, text.indexOf("\n") + 1).slice(0, 200)) ?? [];
  const body = text.slice(separatorLine.length);
  if (readOther) return { entries: readOther(body, report), format: "text", locate };
  const delimiter = declared ?? findDelimiter(body, options, report);
  if (!delimiter) return { ...readLines(body, warn, options.clueColumn), format: "text", locate };
  const found = readTable(parseRows(body, delimiter, report), warn, {
    clueColumn: options.clueColumn,
    delimiter,
  });
  return { ...found, format: delimiter === "\t" ? "tsv" : "csv", locate };
}

function refuseIfLarge(size: number): void {
  if (size > limits.bytes)
    throw new Refusal("too-large", "The file is larger than 32 MiB. Split it into smaller files.");
}

function bytesOf(source: object): Uint8Array | undefined {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return Object.prototype.toString.call(source) === "[object ArrayBuffer]"
    ? new Uint8Array(source as ArrayBuffer)
    : undefined;
}

/** Finds out from the content what a source is, and hands it to that form's reader. */
export function readSource(
  source: unknown,
  options: LoadOptions,
  report: Report,
  readOther?: ReadOther,
): Reading & { encoding?: string } {
  if (typeof source === "string") {
    refuseIfLarge(source.length);
    return readText(source, options, report, readOther);
  }
  if (typeof source !== "object" || source === null)
    throw new Refusal("invalid-source", "A puzzle file must be given as text, bytes or an object.");
  const bytes = bytesOf(source);
  if (!bytes) return readJsonValue(source, report, rowReader(options));
  refuseIfLarge(bytes.length);
  const { text, encoding } = decode(bytes, options, report);
  return { ...readText(text, options, report, readOther), encoding };
}
