// Whether what was typed is an item's answer, in one of the usual ways of writing it.
import type { Word } from "./state";

const small =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const scales: Record<string, number> = { hundred: 100, thousand: 1000, million: 1_000_000 };
const fullForms: Record<string, string> = { mt: "mount", st: "saint", dr: "doctor", "&": "and" };
const fillers = ["a", "an", "the", "mount"];

/** Turkish has two capitals for i, and a keyboard may have neither. */
export const withPlainI = (text: string): string => text.replace(/i\u0307|ı/g, "i");

const isNumber = (word: string): boolean => /^-?[\d.]+$/.test(word);
const valueOf = (word: string): number =>
  small.includes(word) ? small.indexOf(word) : tens.includes(word) ? 20 + 10 * tens.indexOf(word) : -1;

/** "two hundred and six" becomes "206". */
function withDigits(words: string[]): string[] {
  const result: string[] = [];
  let number: { whole: number; part: number } | undefined;
  for (const [index, word] of words.entries()) {
    const [value, scale] = [valueOf(word), Object.hasOwn(scales, word) ? scales[word]! : 0];
    if (number && word === "and" && valueOf(words[index + 1] ?? "") >= 0 && number.part % 100 === 0) continue;
    const goesOn =
      number &&
      (scale > 0 ||
        (value > 0 &&
          number.whole + number.part > 0 &&
          number.part % (value < 10 ? 10 : 100) === 0 &&
          number.part % 100 !== 10));
    if (value < 0 && !scale) number = undefined;
    else {
      if (goesOn) result.pop();
      const { whole, part } = goesOn ? number! : { whole: 0, part: 0 };
      number =
        scale > 100
          ? { whole: whole + (part || 1) * scale, part: 0 }
          : { whole, part: scale ? (part || 1) * scale : part + value };
    }
    result.push(number ? String(number.whole + number.part) : word);
  }
  return result;
}

function wordsOf(text: string): string[] {
  const words = text
    .replace(/(?<=\b\d{1,3}(?:[, ]\d{3})*)[, ](?=\d{3}\b)/g, "")
    .replace(/(?<=\d),(?=\d)/g, ".")
    .replace(/(?<=\p{L})-(?=\p{L})|(?<=\d)(?=\p{L})/gu, " ")
    .replace(/[!?,"']|\.(?!\d)/g, "")
    .split(" ")
    .filter(Boolean);
  return withDigits(words.map((word) => (Object.hasOwn(fullForms, word) ? fullForms[word]! : word)));
}

const isPluralOf = (plural: string, word: string): boolean =>
  word.length > 2 &&
  [`${word}s`, word.replace(/([sxzo]|[cs]h)$/, "$1es"), word.replace(/y$/, "ies")].includes(plural) &&
  !isNumber(word);

function answersQuestion(typed: string[], answer: string[], question: string[]): boolean {
  // A question that asks for a plural, or how a word is spelled, wants just that.
  const isExact = question.some((word) => /^(plural|singular|spell|than$)/.test(word));
  const isSame = (one: string, other: string): boolean =>
    one === other || (!isExact && (isPluralOf(one, other) || isPluralOf(other, one)));
  const wanted = answer.length > 1 ? answer.filter((word) => !fillers.includes(word)) : answer;
  // "8 legs" may repeat the question's own word, unless the question is a choice among its words.
  const echoes = question.includes("or") ? [] : question.filter((word) => !isNumber(word) && word !== "not");
  const isExtra = (word: string): boolean =>
    !wanted.some((each) => isSame(word, each)) &&
    (fillers.includes(word) || echoes.some((each) => isSame(word, each)));
  const given = typed.filter((word) => !isExtra(word));
  return (
    given.length > 0 &&
    given.length === wanted.length &&
    given.every((word, index) => isSame(word, wanted[index]!))
  );
}

/** A word that falls as it is typed is a test of spelling. */
export const isToSpell = ({ label, answers }: Word): boolean =>
  answers.includes(withPlainI(label.toLowerCase()));

/** `typed` and the word's answers are as `comparable` and `withPlainI` leave them. */
export function isAnswer(typed: string, word: Word): boolean {
  if (word.answers.includes(typed)) return true;
  if (!typed || typed.length > 200 || isToSpell(word)) return false;
  const given = wordsOf(typed);
  return word.answers.some((answer) => {
    const wanted = wordsOf(answer);
    if (word.label.includes("?")) return answersQuestion(given, wanted, wordsOf(word.label.toLowerCase()));
    // Where a word is the answer, as in a translation, its digits are not.
    return /\d/.test(answer) && given.join(" ") === wanted.join(" ");
  });
}
