// Which item a wrong answer was meant for. A report must not guess, so the result may be none.
import { onBeam } from "./aim";
import { isToSpell } from "./answers";
import { identityOf } from "./items";
import type { State, Word } from "./state";

/**
 * The edit distance between two texts. A slip is a letter added, dropped, changed, or swapped with
 * the next.
 */
function slipsBetween(one: readonly string[], other: readonly string[]): number {
  const rows = [[0, ...other.map((_, index) => index + 1)]];
  for (const [i, letter] of one.entries()) {
    const [above, row] = [rows[i]!, [i + 1]];
    for (const [j, wanted] of other.entries()) {
      const swapped = letter === other[j - 1] && one[i - 1] === wanted ? rows[i - 1]![j - 1]! + 1 : Infinity;
      row.push(Math.min(above[j + 1]! + 1, row[j]! + 1, above[j]! + Number(letter !== wanted), swapped));
    }
    rows.push(row);
  }
  return rows.at(-1)!.at(-1)!;
}

/** The letters of an answer that a text got wrong, once the parts that agree at each end are set aside. */
function wrongLetters(typed: string, answer: string): string[] {
  const [got, wanted] = [[...typed], [...answer]];
  while (got.length > 0 && got[0] === wanted[0]) [got, wanted].forEach((letters) => letters.shift());
  while (got.length > 0 && got.at(-1) === wanted.at(-1)) [got, wanted].forEach((letters) => letters.pop());
  if (got.length === wanted.length) return wanted.filter((letter, index) => letter !== got[index]);
  // A longer gap probably holds two separate slips with correct letters between, so blame none.
  return wanted.length <= 2 ? wanted : [];
}

interface Likeness {
  word: Word;
  answer: string;
  slips: number;
}

/**
 * The answers that a text could be a misspelling of, nearest first. A wrong number in answer to a
 * question is never a misspelling.
 */
function likenesses(words: readonly Word[], typed: string): Likeness[] {
  return (
    words
      .flatMap((word) =>
        word.answers.map((answer) => ({ word, answer, slips: slipsBetween([...typed], [...answer]) })),
      )
      // Allow fewer slips for a question: "cat" for "bat" is a wrong answer, not a misspelling.
      .filter(({ word, answer, slips }) =>
        isToSpell(word)
          ? slips <= Math.max(answer.length, typed.length) * 0.6
          : /^\D+$/.test(answer) && slips * 4 <= answer.length,
      )
      .sort((a, b) => a.slips - b.slips)
  );
}

/** One of the words, if they are all the same item. */
const theOnly = (words: readonly Word[]): Word | undefined =>
  new Set(words.map(({ item }) => identityOf(item))).size === 1 ? words[0] : undefined;

/**
 * The word that a wrong answer was meant for, if that is clear, and any letters that it misspelt.
 */
export function meantBy(
  typed: string,
  state: State,
): { word?: Word; isMisspelt: boolean; letters: string[] } {
  const candidates = [...state.words, ...state.justLanded];
  // With aim assist the cannon follows the typing, so its direction says nothing about intent.
  const pointedAt = state.setup.aimAssist ? [] : state.words.filter((word) => onBeam([word], state));
  const near = likenesses(candidates, typed);
  if (near.length === 0) {
    const word = theOnly(candidates) ?? (state.justLanded.length === 0 ? theOnly(pointedAt) : undefined);
    return { word, isMisspelt: (word ? [word] : candidates).some(isToSpell), letters: [] };
  }
  const nearest = near.filter(({ slips }) => slips === near[0]!.slips).map(({ word }) => word);
  const nearAndPointedAt = pointedAt.filter((word) => near.some((each) => each.word === word));
  const word = theOnly(
    nearAndPointedAt.length > 0 ? nearest.filter((each) => pointedAt.includes(each)) : nearest,
  );
  const answer = near.find((each) => each.word === word)?.answer;
  return {
    word,
    isMisspelt: true,
    letters: answer ? wrongLetters(typed, answer).filter((each) => /\p{L}/u.test(each)) : [],
  };
}
