import type { Mark, Statistics } from "word-peril-core/wordguess";
import { copyStrings } from "../stage/copy-strings";
import { sharedStrings, type LaterShared, type TableOf } from "../stage/strings";
import type { ListStrings } from "../lists/strings";

const markNames = { exact: "right place", misplaced: "wrong place", absent: "no match" };

const releasedStrings = {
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
  wrongLength: (length: number): string =>
    `Sorry, not ${/^(8.?|11|18)$/.test(String(length)) ? "an" : "a"} ${length}-letter word!`,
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

const addedStrings = {
  settings: "Settings",
  rules: "Rules",
  rulesText: (): string[] => [
    "Guess the word. Its first letter is given, and you need not type it.",
    "A square is a letter in its right place. A circle with * is in the word, but elsewhere. A grey tile has no match.",
    "A guess that is not a word, or has the wrong length, costs nothing.",
    "The first try scores 20 points a letter, and each later one less: 100, 80, 60, 40 and 20 for five letters.",
  ],
  giveUp: "Give up",
  gaveUp: (answer: string): string => `The word was ${answer}.`,
  wordList: "Word list",
  english: "English",
  indonesian: "Indonesian",
  ownWords: "Own words",
  editLists: "Your lists",
  wordLength: "Letters",
  anyLength: "Any",
  wordsInGame: "Words in a game",
  daily: "Today's word",
  moreWords: "More words",
  comeBack: "A new word comes tomorrow.",
  wordResult: (isSolved: boolean, tries: number, points: number): string =>
    isSolved ? `try ${tries}, ${points} points` : "not found",
  noSuchLength: (letters: string): string => `The list has no word of ${letters} letters.`,
  noSuchList: "That list is no longer on the shelf. Choose another in Settings.",
};

export const defaultStrings = { ...sharedStrings, ...copyStrings, ...releasedStrings, ...addedStrings };

/** Every piece of text in `<word-peril-wordguess>`. */
export type WordguessStrings = TableOf<Strings, LaterShared | "menu" | keyof typeof addedStrings> &
  Partial<ListStrings>;

export type Strings = typeof defaultStrings;
