import { note } from "../../text/note";
import { warnHeader, warnHeadings } from "../assumptions";
import { isColumnName, kindOf, languageOfHeader, namesPuzzles } from "../column-names";
import type { Found, Warn } from "../entries";
import { share, wordsIn } from "../likeness";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { ListOptions } from "../options";
import { readAlternateLines } from "./alternate";
import { markedHeadings, readUnderHeadings, unmarkedHeadings } from "./headings";
import { standsOut, type Line } from "./lines";
import { readPairs } from "./pairs";

function readUnmarkedHeadings(lines: Line[], warn: Warn): Found | undefined {
  // Too few lines can be headings to bring a file of this length under the limit.
  if (lines.length > listLimits.puzzles * 1.5) throw tooManyPuzzles();
  const headings = unmarkedHeadings(lines);
  const [first] = headings.keys();
  if (!first) return undefined;
  warnHeadings(first, warn);
  return readUnderHeadings(lines, headings, warn);
}

/** Such as "Spelling list 3" above words in small letters. */
const leadsPlainWords = (lines: Line[]): boolean =>
  lines.length > 3 &&
  /^\p{Lu}/u.test(lines[0]!.text) &&
  (wordsIn(lines[0]!.text) > 2 || /\s\d+$/.test(lines[0]!.text.slice(-6))) &&
  share(lines.slice(1, 500), ({ text }) => /^\p{Ll}\S*$/u.test(text)) >= 0.8;

/** "answer" may be a word to spell, so it has to stand out to be a header. "Word" need not. */
function findHeader(lines: Line[]): number {
  const isApart = standsOut(lines.slice(1));
  const isHeader = (line: Line): boolean =>
    line.startsBlock &&
    isColumnName(line.text) &&
    namesPuzzles(line.text) &&
    (isApart(line) || (["word", "puzzle"].includes(kindOf(line.text)!) && line.text !== "words"));
  const named = lines.length > 2 ? lines.slice(0, 2).findIndex(isHeader) : -1;
  return named < 0 && leadsPlainWords(lines) ? 0 : named;
}

function readOnePerLine(lines: Line[], options: ListOptions, warn: Warn): Found {
  const header = options.header === undefined ? findHeader(lines) : options.header && lines[0] ? 0 : -1;
  if (header >= 0 && options.header === undefined) warnHeader(lines[header]!, warn);
  if (!options.separator && share(lines.slice(0, 500), ({ text }) => /^[^,:]+, [^,]+$/.test(text)) >= 0.9)
    warn(
      note(
        "assumed-lines",
        "Each line was read as one puzzle, comma and all. If they are two columns, choose the comma as the separator.",
      ),
      lines[0]!.at,
    );
  return {
    title: header > 0 ? lines[0]!.text : undefined,
    header: header >= 0,
    headerLanguage: header >= 0 ? languageOfHeader([lines[header]!.text], 0) : undefined,
    entries: lines.slice(header + 1).map(({ text, at }) => ({ clue: "", text, at })),
  };
}

/** Reads plain text. Each entry's `at` is its line. */
export function readLines(lines: Line[], options: ListOptions, warn: Warn): Found {
  const headings = markedHeadings(lines);
  const mayPair = options.separator !== "none";
  return (
    (mayPair ? readPairs(lines, headings, options, warn) : undefined) ??
    (headings.size > 0 ? readUnderHeadings(lines, headings, warn) : undefined) ??
    (mayPair ? readAlternateLines(lines, options, warn) : undefined) ??
    (options.clueColumn === 0 || options.header ? undefined : readUnmarkedHeadings(lines, warn)) ??
    readOnePerLine(lines, options, warn)
  );
}
