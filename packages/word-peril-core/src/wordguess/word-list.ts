import { invalidSetup } from "../history/error";
import { decode } from "../lists/bytes/decode";
import { Refusal, Report } from "../lists/diagnostics";
import { refuseIfLarge } from "../lists/limits";

/** Words in lower case. `answers` may be picked; both they and `guesses` may be guessed. */
export interface WordList {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

/** Keeps the entries made of a to z. Where some are in lower case, the capitalised ones are names. */
export function wordListOf(entries: readonly string[]): WordList {
  const words = entries.map((entry) => entry.trim()).filter((entry) => /^[A-Za-z]+$/.test(entry));
  const lower = words.filter((word) => word === word.toLowerCase());
  const answers = [...new Set(lower.length > 0 ? lower : words.map((word) => word.toLowerCase()))];
  return { answers, guesses: [] };
}

/** Reads a file with a word on each line. Throws a `GameError` if it is not text, or is over 32 MiB. */
export function readWordList(source: string | Uint8Array): WordList {
  try {
    refuseIfLarge(source.length);
    const text = typeof source === "string" ? source : decode(source, {}, new Report()).text;
    // A column saved from a spreadsheet may be quoted, and may have empty cells after it.
    return wordListOf(
      text.split(/[\r\n]+/).map((line) => /^\s*"?([A-Za-z]+)"?[\s,;]*$/.exec(line)?.[1] ?? ""),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw invalidSetup(
      error.code === "too-large"
        ? error.message
        : "A word list must be plain text, with a word on each line.",
    );
  }
}
