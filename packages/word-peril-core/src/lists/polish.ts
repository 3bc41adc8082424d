import { characterEntitiesHtml4 } from "character-entities-html4";
import type { Entry, Reading } from "./entries";
import { isQuestion } from "./likeness";

// More than the largest board holds. Nothing longer is played, so no game need look at all of it.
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

/** An answer loses its full stop, and gives up the others that it lists. AC/DC and km/h stay whole. */
export function splitAnswers(entry: Entry): void {
  const answer = entry.text.trim().replace(/^([^.]+)\.$/, "$1");
  const [text = "", ...others] = answer.split(
    /^(?:\p{Lu}?\p{Ll}{3,}\/)+\p{Lu}?\p{Ll}{3,}$/u.test(answer) ? "/" : " / ",
    20,
  );
  entry.text = text;
  if (others.length > 0) entry.others = others;
}

/** Takes from each entry what is only there for a web page or for print. */
export function polish(reading: Reading): Reading {
  let last = { written: "", clue: "", asks: false };
  for (const entry of reading.entries) {
    // Many entries share one clue, however long it is.
    if (entry.clue !== last.written)
      last = { written: entry.clue, clue: withoutMarkup(entry.clue), asks: isQuestion(entry.clue) };
    entry.clue = last.clue;
    entry.text = withoutMarkup(entry.text);
    if (entry.question) entry.question = withoutMarkup(entry.question);
    if (reading.format !== "peril" && entry.role !== "heading" && last.asks) splitAnswers(entry);
  }
  if (reading.title) reading.title = withoutMarkup(reading.title);
  return reading;
}
