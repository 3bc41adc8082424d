import type { GameView } from "../game/view";
import { chooseMove, type ComputerOptions } from "./choose-move";

// A list for a game of guessing words may well start at three letters.
const shortWords = "a i am an as at be by do go he if in is it me my no of oh on or so to up us we".split(
  " ",
);

/** A session's `chooseMove` that knows English words, and uses them wherever the alphabet is A to Z. */
export function knowingEnglish(
  given: readonly string[],
): (view: GameView, options: Omit<ComputerOptions, "words">) => ReturnType<typeof chooseMove> {
  const words = [...shortWords, ...given];
  return (view, options) => {
    const { vowels, consonants } = view.round!.alphabet;
    return chooseMove(view, {
      ...options,
      words: /^[A-Z]{26}$/.test([...vowels, ...consonants].join("")) ? words : undefined,
    });
  };
}
