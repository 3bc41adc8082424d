import { note } from "../text/note";
import { refuseBinary } from "./bytes/binary";
import { share } from "./grid/likeness";
import { Refusal, type Report } from "./diagnostics";
import { hasCloze } from "./grid/cloze";
import { listLimits } from "./limits";
import { tooManyCells } from "./past-limits";
import { countOf, hasMoreThan } from "./places";

/** `[Animals]` is a heading and `{curly}` could be a puzzle, so a bracket alone does not make JSON. */
function looksLikeJson(text: string): boolean {
  const from = Math.max(0, text.search(/\S/));
  const start = text.slice(from, from + 20_000).replace(/^(?:(?:\/\/.*|#.*|\/\*[^]*?\*\/)\s*)+/, "");
  return /^(?:\{(?![\p{L} ]+\}|\{c\d)|\[(?!\s*[\p{L}\p{N}][^\]"\n]*\]\s*[^\s\]])|["“'][^"\n]{0,200}["”']\s*:\s*[[{])/u.test(
    start,
  );
}

const startsWithLink = (text: string): boolean =>
  /^\[[^"\n]{1,200}\]\(/.test(text.slice(0, 2000).replace(/^#.*/gm, "").trim());

/**
 * Replaces code fences and any text before the JSON with spaces, as in a list copied from a page or
 * a program. Line and column numbers stay the same.
 */
function unwrap(text: string, report: Report): string {
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  const unfenced = text.includes("```") ? text.replace(/^```\w* *$/gm, blank) : text;
  const start = unfenced.slice(0, 1000);
  const [, lead] =
    /^([^{["]{1,500})(?:\[\s*)?\{\s*"[^"\n]{0,200}"\s*:/.exec(start) ??
    /^([^{["]{0,400}(?:\w[\w[\]]* ?=|export default)\s*)(?:\[\s*["'[{]|\{\s*\S+:)/.exec(start) ??
    [];
  if (!lead || looksLikeJson(unfenced)) return unfenced;
  report.warn(
    note("stray-character/before", '"{text}" stands before the JSON, so it was skipped.', {
      text: lead.trim(),
    }),
    { line: 1, column: 1 },
  );
  return blank(lead) + unfenced.slice(lead.length);
}

/**
 * Refuses cut-off JSON, program code and error pages, which would otherwise be read line by line.
 */
function refuseNonList(text: string, isJson: boolean, name: string): void {
  const end = text.trimEnd().slice(-2000);
  const unopened = (): number =>
    countOf("]", text) + countOf("}", text) - countOf("[", text) - countOf("{", text);
  if (!/^\s*[[{]/.test(text.slice(0, 2000)) && /"[\s,\]}]*[\]}]$/.test(end) && unopened() > (isJson ? 1 : 0))
    throw new Refusal(
      note("cut-off/start", "This looks like JSON whose start is cut off. Copy or download the whole file."),
      { line: 1, column: 1 },
    );
  if (isJson || hasCloze(text)) return;
  const lines = text
    .slice(0, 5000)
    .split("\n")
    .filter((line) => line.trim());
  if (
    share(lines, (line) => /(?:[{[]|\);|^\s*[\]}][\]}),;]*|\},?)\s*$/.test(line.slice(-100))) > 0.3 &&
    /[:=(]/.test(text)
  )
    throw new Refusal(
      note("not-a-list/code", "This looks like a program, not a list. Copy only the list from it."),
      { line: 1, column: 1 },
    );
  const [first = ""] = lines;
  if (
    lines.length === 1 &&
    (/\.(peril|json)$/i.test(name) ||
      /^[45]\d\d:? (not found|forbidden|unauthorized|bad |internal |service )/i.test(first))
  )
    throw new Refusal(
      note(
        "not-a-list",
        'The file holds only "{text}", which is not a list. Check the address, or download it again.',
        { text: first.trim() },
      ),
      { line: 1, column: 1 },
    );
}

export const isSavedShelf = (text: string): boolean =>
  /^\s*\{\s*"wordPerilShelf"\s*:/.test(text.slice(0, 100));

/**
 * Checks a source's kind and size, drops its byte order mark, and turns every line end into "\n".
 */
export function plainText(source: string): string {
  refuseBinary(source);
  // Check the size first, because the steps below copy the text.
  for (const [character, most] of [
    ["\n", 1],
    ["\r", 1],
    ['"', 2],
  ] as const)
    if (hasMoreThan(listLimits.cells * most, character, source)) throw tooManyCells();
  const text = source.replace(/^\ufeff/, "");
  // A word processor's soft line end is a vertical tab.
  return text.includes("\r") || text.includes("\v") || text.includes("\u2028")
    ? text.split(/\r\r\n|\r\n|[\r\v\u2028]/).join("\n")
    : text;
}

/** Finds out from its content whether a text is JSON, or rows and lines. */
export function findForm(
  wrapped: string,
  name: string | undefined,
  isVersion1: boolean,
  report: Report,
): { text: string; isJson: boolean } {
  if (isSavedShelf(wrapped))
    throw new Refusal(
      note("not-a-list/shelf", "This is a whole shelf of lists. Load it in a game or its list editor."),
    );
  const text = unwrap(wrapped, report);
  const isJson = looksLikeJson(text) && (isVersion1 || !startsWithLink(text));
  refuseNonList(text, isJson, name ?? "");
  return { text, isJson };
}
