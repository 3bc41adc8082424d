// Whether what was typed is an item's answer.
import { comparable } from "./items";
import { isSameNumber } from "./numbers";

/** What falls, and its answers as `answerKey` leaves them. */
interface Asked {
  label: string;
  answers: readonly string[];
}

/** An answer without its case, its last full stop and the spaces that mean nothing. */
export const answerKey = (text: string): string =>
  comparable(text)
    // Turkish has two capitals for i, and a keyboard may have neither.
    .replace(/i\u0307|ı/g, "i")
    .replace(/ ?([-+×÷*=<>/,:]) ?/g, "$1")
    .replace(/(?<=[^.])\.$/, "");

/** Of the marks among letters, only apostrophes and hyphens are spelling. Among digits they all count. */
const spellingOf = (key: string): string =>
  /^[^\d]*\p{L}[^\d]*$/u.test(key) ? key.replace(/[.,;:!?¡¿…"«»„“” ]+/g, " ").trim() : key;

/** A word that falls as it is typed is a test of spelling. */
export const isToSpell = ({ label, answers }: Asked): boolean => answers.includes(answerKey(label));

/** `typed` is an `answerKey`. */
export function isAnswer(typed: string, word: Asked): boolean {
  if (word.answers.some((answer) => answer === typed || spellingOf(answer) === spellingOf(typed)))
    return true;
  const question = answerKey(word.label);

  if (!typed || typed === question || isToSpell(word)) return false;
  return word.answers.some((answer) => isSameNumber(typed, answer, question));
}
