import { gameEvents, tableOf, type Game } from "./game";
import type { Mark } from "./marks";
import { rounded } from "./rules";
import { asWritten, spelled } from "./word-list";

/** What to draw. Plain JSON, with no answer until its word is finished. */
export interface GameView {
  phase: "guessing" | "between" | "over";
  /** From 1. */
  wordNumber: number;
  numWords: number;
  length: number;
  /** Empty where no letter is given. */
  firstLetter: string;
  hard?: boolean;
  maxGuesses: number;
  guesses: readonly {
    word: string;
    marks: readonly Mark[];
    /** With its accents, where the list has some. */ written?: string;
  }[];
  /**
   * The correctly placed letters of the first guess that had the most of them, and null elsewhere.
   */
  bestHint: readonly (string | null)[];
  /** Once this word is solved or missed. */
  result?: { answer: string; solved: boolean; points: number };
  solved: number;
  score: number;
  /** The language and its letters in order. Missing for English. */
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
      words.push({
        answer: asWritten(event.answer, tableOf(game).words),
        solved: false,
        tries: 0,
        points: 0,
      });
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
  const { state, rules, language, day, words } = tableOf(game);
  const { phase, wordNumber, answer, maxGuesses, guesses, solved } = state;
  const firstLetter = rules.firstLetter === false ? "" : answer[0]!;
  const opening = [...answer].map((_, index) => firstLetter[index] ?? null);
  const hints = guesses.map(({ word, marks }) =>
    marks.map((mark, index) => (mark === "exact" ? word[index]! : null)),
  );
  const last = guesses.at(-1);
  const shown = asWritten(answer, words);
  return {
    phase,
    wordNumber,
    numWords: rules.numWords,
    length: answer.length,
    firstLetter,
    ...(rules.hard && { hard: true }),
    maxGuesses,
    guesses: guesses.map(({ word, marks }) => {
      const written = asWritten(word, words);
      return {
        word,
        marks: [...marks],
        ...(written !== word && written.length === word.length && { written }),
      };
    }),
    bestHint: hints.reduce(
      (best, hint) => (hint.filter(Boolean).length > best.filter(Boolean).length ? hint : best),
      opening,
    ),
    ...(last &&
      last.outcome !== "again" && {
        result: { answer: shown, solved: last.outcome === "solved", points: rounded(last.points) },
      }),
    ...(state.hasGivenUp && { result: { answer: shown, solved: false, points: 0 } }),
    ...(language.code !== "en" && {
      alphabet: { language: language.code, letters: spelled(language.letters, language)! },
    }),
    ...(day !== undefined && { day }),
    ...(phase === "over" && { words: wordsOf(game) }),
    solved,
    score: rounded(state.score),
  };
}
