import { hasLetter } from "../../text/letters";
import type { EntriesPlan } from "../plan";
import { isQuestion } from "./likeness";

const fromBase64 = (text: string): string =>
  new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(atob(text), (each) => each.charCodeAt(0)));

/** Decodes URL or base64 escaping. Text that does not decode is returned as it is. */
export function unescaped(text: string, escape: EntriesPlan["escape"]): string {
  try {
    return escape === "url" ? decodeURIComponent(text) : escape ? fromBase64(text) : text;
  } catch {
    return text;
  }
}

const endsInLetter = /[\p{L}\p{M}]$/u;
const endsWord = /^(?:e?s)?(?![\p{L}\p{M}])/iu;

/**
 * Replaces the answer in a clue with "…", also in its plural. Questions and fill-the-gap choices
 * are left alone, because they may list the answer among others.
 */
export function blanked(clue: string, written: string): string {
  const answer = written.trim().toLowerCase();
  if (
    answer.length < 3 ||
    clue.length > 1000 ||
    !clue.toLowerCase().includes(answer) ||
    !hasLetter(answer) ||
    isQuestion(clue) ||
    (clue.includes("__") && clue.includes("/"))
  )
    return clue;
  // Test the word's edges apart: a pattern with letter classes takes a millisecond to compile.
  const pattern = new RegExp(answer.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  let [gapped, copied] = ["", 0];
  for (let found = pattern.exec(clue); found; found = pattern.exec(clue)) {
    const [start, end] = [found.index, pattern.lastIndex];
    if (
      endsInLetter.test(clue.slice(Math.max(0, start - 2), start)) ||
      !endsWord.test(clue.slice(end, end + 4))
    )
      pattern.lastIndex = start + [...found[0]][0]!.length;
    else [gapped, copied] = [`${gapped}${clue.slice(copied, start)}…`, end];
  }
  gapped += clue.slice(copied);
  // Keep a clue that is little more than the answer: a word can be the same in two languages.
  return /\p{L}{3}|\s/u.test(gapped.trim()) ? gapped : clue;
}
