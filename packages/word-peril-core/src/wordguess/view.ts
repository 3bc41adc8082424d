import { gameEvents, tableOf, type Game } from "./game";
import type { Mark } from "./marks";
import { rounded } from "./rules";
import { spelled } from "./word-list";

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
  /** With its letters in order, where it is not English. */
  alphabet?: { language: string; letters: string };
  day?: number;
  /** Once the game is over, each word that it began. */
  words?: readonly { answer: string; solved: boolean; tries: number; points: number }[];
}

function wordsOf(game: Game): GameView["words"] {
  const words: NonNullable<GameView["words"]>[number][] = [];
  for (const event of gameEvents(game)) {
    const last = words.at(-1)!;
    if (event.type === "wordStarted")
      words.push({ answer: event.answer, solved: false, tries: 0, points: 0 });
    else if (event.type === "guessed")
      Object.assign(last, {
        solved: event.outcome === "solved",
        tries: last.tries + 1,
        points: rounded(event.points),
      });
  }
  return words;
}

const squares = { exact: "🟩", misplaced: "🟡", absent: "⬛" };

/** The marks of a word's guesses, a row for each, with none of the letters. */
export function shareGrid({ guesses }: GameView): string {
  return guesses.map(({ marks }) => marks.map((mark) => squares[mark]).join("")).join("\n");
}

/** What the player may see of a game. */
export function viewGame(game: Game): GameView {
  const { state, rules, language, day } = tableOf(game);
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
    ...(state.hasGivenUp && { result: { answer, solved: false, points: 0 } }),
    ...(language.code !== "en" && {
      alphabet: { language: language.code, letters: spelled(language.letters, language)! },
    }),
    ...(day !== undefined && { day }),
    ...(phase === "over" && { words: wordsOf(game) }),
    solved,
    score: rounded(state.score),
  };
}
