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
  const escaped = answer.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const gapped = clue.replace(
    new RegExp(`(?<![\\p{L}\\p{M}])${escaped}(?=(?:e?s)?(?![\\p{L}\\p{M}]))`, "giu"),
    "…",
  );
  // Keep a clue that is little more than the answer: a word can be the same in two languages.
  return /\p{L}{3}|\s/u.test(gapped.trim()) ? gapped : clue;
}
