import type { Mark, Statistics } from "word-peril-core/wordguess";
import { sharedStrings, type LaterShared, type TableOf } from "../stage/strings";

const markNames = { exact: "right place", misplaced: "wrong place", absent: "no match" };

export const defaultStrings = {
  ...sharedStrings,
  name: "Wordguess",
  wordCount: (number: number, total: number): string => `Word ${number}/${total}`,
  score: (score: number): string => `Score ${score}`,
  startsWith: "Starts with",
  guesses: "Guesses",
  marked: (letter: string, mark: Mark): string => `${letter}, ${markNames[mark]}`,
  typing: (letters: string, length: number): string =>
    `Typed: ${[...letters].join(" ") || "nothing"}, of ${length} letters`,
  legend: "A square is in the right place. A circle with * belongs elsewhere.",
  ask: (attempt: number, most: number): string =>
    attempt === most ? "Your last guess?" : `Your guess (${attempt}/${most})?`,
  notAWord: "Sorry, not a word!",
  wrongLength: (length: number): string => `Sorry, not a ${length}-letter word!`,
  correct: (points: number): string => `Correct (${points} points)!`,
  missed: (answer: string): string => `Chances used up. The correct word is: ${answer}.`,
  summary: (solved: number, total: number, score: number): string =>
    `Words guessed correctly: ${solved}/${total}. Final score: ${score}.`,
  keyboard: "Keyboard",
  enter: "Enter",
  erase: "Erase",
  nextWord: "Next word",
  newGame: "New game",
  endGame: "End game",
  statistics: "Statistics",
  statistic: (name: Exclude<keyof Statistics, "tries">): string =>
    ({
      games: "Games",
      words: "Words",
      wins: "Wins",
      bestScore: "Best score",
      streak: "Streak",
      bestStreak: "Best streak",
    })[name],
  tries: "Words solved on each try",
};

/** Every piece of text in `<word-peril-wordguess>`. */
export type WordguessStrings = TableOf<Strings, LaterShared | "menu">;

export type Strings = typeof defaultStrings;
