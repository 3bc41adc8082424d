import { characterEntitiesHtml4 } from "character-entities-html4";
import { note } from "../../text/note";
import { isQuestion } from "../grid/likeness";
import type { Entry, Reading, Warn } from "../entries";
import { blanked, unescaped } from "../grid/cell-text";
import { withoutTags } from "../grid/directives";
import type { EntriesPlan } from "../plan";

// Longer texts are cut to this length, to save time. It is more than the largest board holds.
const longest = 50_000;

function character(entity: string, name: string): string {
  const code = name.startsWith("#") ? Number(name.slice(1).replace(/^x/i, "0x")) : 0;
  if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
  const known = [name, name.toLowerCase()].find((each) => Object.hasOwn(characterEntitiesHtml4, each));
  return known ? characterEntitiesHtml4[known]! : name === "apos" ? "'" : entity;
}

function withoutMarkup(written: string): string {
  let text = written.length > longest ? written.slice(0, longest) : written;
  if (text.includes("&")) text = text.replace(/&(#?\w{1,8});/g, character);
  return text.includes("**") ? text.replace(/\*\*(\p{L}[^*]{0,200})\*\*/gu, "$1") : text;
}

/**
 * Drops an answer's full stop, and moves alternatives after a slash into `others`. AC/DC and km/h
 * stay whole.
 */
function splitAnswers(entry: Entry): void {
  const answer = entry.text.trim().replace(/^([^.]+)\.$/, "$1");
  const [text = "", ...others] = answer.split(
    /^(?:\p{Lu}?\p{Ll}{3,}\/)+\p{Lu}?\p{Ll}{3,}$/u.test(answer) ? "/" : " / ",
    20,
  );
  entry.text = text;
  if (others.length > 0) entry.others = others;
}

/** Removes markup and escaping from each entry, and blanks answers that appear in their clues. */
export function applyEntries(
  reading: Reading,
  { areHeadings, hasTags, escape }: EntriesPlan,
  warn: Warn,
): void {
  const plain = (text: string): string =>
    withoutMarkup(hasTags ? withoutTags(text) : unescaped(text, escape));
  let last = { written: "", clue: "", asks: false };
  for (const entry of reading.entries) {
    // Reuse the last result, because many entries may share one long clue.
    if (entry.clue !== last.written)
      last = { written: entry.clue, clue: plain(entry.clue), asks: isQuestion(entry.clue) };
    entry.clue = last.clue;
    entry.text = plain(entry.text);
    if (entry.question) entry.question = plain(entry.question);
    if (reading.format === "peril" || entry.role === "heading") continue;
    if (last.asks) splitAnswers(entry);
    else if (entry.role || !areHeadings) entry.clue = blanked(last.clue, entry.text);
    if (entry.clue !== last.clue)
      warn(
        note("blanked-answer", 'The clue of "{text}" held its answer, which was blanked.', {
          text: entry.text,
        }),
        entry.at,
      );
  }
  if (reading.title) reading.title = withoutMarkup(reading.title);
}
