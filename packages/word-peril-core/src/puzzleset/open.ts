import { quote } from "../board/playable";
import { refuseBinary } from "./bytes/binary";
import { decode } from "./bytes/decode";
import { openJsonText, openJsonValue } from "./json/valid";
import { hasMoreLinesThan } from "./places";
import { limits, Refusal, tooManyPuzzles, type Report } from "./report";
import type { LoadOptions, Opened } from "./types";

/** `[Animals]` is a heading and `{curly}` could be a puzzle, so a bracket alone does not make JSON. */
function looksLikeJson(text: string): boolean {
  const from = Math.max(0, text.search(/\S/));
  const start = text.slice(from, from + 20_000).replace(/^(?:(?:\/\/.*|#.*|\/\*[^]*?\*\/)\s*)+/, "");
  return /^(?:\{(?![\p{L} ]+\})|\[(?!\s*[\p{L}\p{N}][^\]"\n]*\]\s*[^\s\]])|["“'][^"\n]{0,200}["”']\s*:\s*[[{])/u.test(
    start,
  );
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

function openText(wrapped: string, report: Report): Opened {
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
  if (isJson) return openJsonText(text);
  const [separatorLine = "", delimiter] =
    /^"?sep=([\t;,|:])"?[\t;, ]*$/im.exec(text.slice(0, text.indexOf("\n") + 1).slice(0, 200)) ?? [];
  return { form: "text", text: text.slice(separatorLine.length), delimiter };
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

/** Finds out from the content what form a source has. Valid .peril is read on the way. */
export function openSource(
  source: unknown,
  options: LoadOptions,
  report: Report,
): Opened & { encoding?: string } {
  if (typeof source === "string") {
    refuseIfLarge(source.length);
    return openText(source, report);
  }
  if (typeof source !== "object" || source === null)
    throw new Refusal("invalid-source", "A puzzle file must be given as text, bytes or an object.");
  const bytes = bytesOf(source);
  if (!bytes) return openJsonValue(source);
  refuseIfLarge(bytes.length);
  const { text, encoding } = decode(bytes, options, report);
  return { ...openText(text, report), encoding };
}
