import { tableOf, type Game } from "./game";
import type { Mark } from "./marks";
import { rounded } from "./rules";

/** What to draw. Plain JSON, with no answer until its word is finished. */
export interface GameView {
  phase: "guessing" | "between" | "over";
  /** From 1. */
  wordNumber: number;
  numWords: number;
  length: number;
  firstLetter: string;
  maxGuesses: number;
  guesses: readonly { word: string; marks: readonly Mark[] }[];
  /** The exact letters of the earliest hint that had the most, with null elsewhere. */
  bestHint: readonly (string | null)[];
  /** Once this word is solved or missed. */
  result?: { answer: string; solved: boolean; points: number };
  solved: number;
  score: number;
}

/** What the player may see of a game. */
export function viewGame(game: Game): GameView {
  const { state, rules } = tableOf(game);
  const { phase, wordNumber, answer, maxGuesses, guesses, solved } = state;
  const opening = [...answer].map((letter, index) => (index === 0 ? letter : null));
  const hints = guesses.map(({ word, marks }) =>
    marks.map((mark, index) => (mark === "exact" ? word[index]! : null)),
  );
  const last = guesses.at(-1);
  return {
    phase,
    wordNumber,
    numWords: rules.numWords,
    length: answer.length,
    firstLetter: answer[0]!,
    maxGuesses,
    guesses: guesses.map(({ word, marks }) => ({ word, marks: [...marks] })),
    bestHint: hints.reduce(
      (best, hint) => (hint.filter(Boolean).length > best.filter(Boolean).length ? hint : best),
      opening,
    ),
    ...(last &&
      last.outcome !== "again" && {
        result: { answer, solved: last.outcome === "solved", points: rounded(last.points) },
      }),
    solved,
    score: rounded(state.score),
  };
}
