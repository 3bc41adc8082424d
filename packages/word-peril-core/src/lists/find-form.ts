import { quote } from "../text/quote";
import { refuseBinary } from "./bytes/binary";
import type { Report } from "./diagnostics";
import type { Opened } from "./entries";
import { openJsonText } from "./json/strict-peril";
import { listLimits, tooManyPuzzles } from "./limits";
import { hasMoreLinesThan } from "./places";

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

/** Finds out from its content whether a text is JSON, or rows and lines. */
export function findForm(wrapped: string, report: Report): Opened {
  refuseBinary(wrapped);
  const source = unwrap(wrapped, report);
  const isJson = looksLikeJson(source);
  // Before any copy is made. A puzzle takes at most two lines, its own and its clue's.
  if (!isJson && hasMoreLinesThan(listLimits.puzzles * 2 + 20, source)) throw tooManyPuzzles();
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
