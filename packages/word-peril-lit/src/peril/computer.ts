import type { GameView } from "word-peril-core";
import { chooseMove, type ComputerOptions } from "word-peril-core/computer";

// Wordguess's list starts at three letters.
const shortWords = "a i am an as at be by do go he if in is it me my no of oh on or so to up us we".split(
  " ",
);
const noWords: string[] = [];
let english: string[] | undefined;

/** A computer's move, with English words wherever the alphabet is A to Z. */
export async function moveFor(
  view: GameView,
  options: Omit<ComputerOptions, "words">,
): Promise<{ type: string }> {
  const { vowels, consonants } = view.round!.alphabet;
  if (!/^[A-Z]{26}$/.test([...vowels, ...consonants].join("")))
    return chooseMove(view, { ...options, words: noWords });
  english ??= [...shortWords, ...(await import("word-peril-words/english")).english.answers];
  return chooseMove(view, { ...options, words: english });
}
