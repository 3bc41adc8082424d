// Whether what was typed is an item's answer.
import { comparable } from "./items";
import { isSameNumber } from "./numbers";

/** A falling item's label, and its answers after `answerKey`. */
interface Asked {
  label: string;
  answers: readonly string[];
}

/** Normalises an answer for comparing: no case, no final full stop, and no spaces around signs. */
export const answerKey = (text: string): string =>
  comparable(text)
    // Turkish has a dotted and a dotless i, which a keyboard may lack, so treat both as "i".
    .replace(/i\u0307|ı/g, "i")
    .replace(/ ?([-+×÷*=<>/,:]) ?/g, "$1")
    .replace(/(?<=[^.])\.$/, "");

/** Drops punctuation from words, except apostrophes and hyphens. Text with a digit keeps it all. */
const spellingOf = (key: string): string =>
  /^[^\d]*\p{L}[^\d]*$/u.test(key) ? key.replace(/[.,;:!?¡¿…"«»„“” ]+/g, " ").trim() : key;

/** Whether the label is itself the answer, so that the item tests spelling. */
export const isToSpell = ({ label, answers }: Asked): boolean => answers.includes(answerKey(label));

/** Whether `typed`, which has been through `answerKey`, answers the word. */
export function isAnswer(typed: string, word: Asked): boolean {
  if (word.answers.some((answer) => answer === typed || spellingOf(answer) === spellingOf(typed)))
    return true;
  const question = answerKey(word.label);

  if (!typed || typed === question || isToSpell(word)) return false;
  return word.answers.some((answer) => isSameNumber(typed, answer, question));
}
