import { push, type Stack } from "../history/stack";
import type { Mark } from "./marks";

/** What the player does. */
export type Action =
  { type: "guess"; word: string } | { type: "giveUp" } | { type: "nextWord" } | { type: "endGame" };

/** What an action caused, with every decision in it. */
export type GameEvent = Readonly<
  | { type: "wordStarted"; answer: string; maxGuesses: number }
  | {
      type: "guessed";
      word: string;
      marks: readonly Mark[];
      outcome: "again" | "solved" | "missed";
      points: number;
    }
  | { type: "gaveUp" }
  | { type: "gameEnded" }
>;

export interface State {
  readonly events: Stack<GameEvent>;
  readonly phase: "guessing" | "between" | "over";
  readonly wordNumber: number;
  readonly answer: string;
  readonly maxGuesses: number;
  readonly guesses: readonly Extract<GameEvent, { type: "guessed" }>[];
  readonly hasGivenUp?: boolean;
  readonly solved: number;
  readonly score: number;
}

export const initialState: State = {
  events: null,
  phase: "between",
  wordNumber: 0,
  answer: "",
  maxGuesses: 0,
  guesses: [],
  solved: 0,
  score: 0,
};

export function evolve(state: State, event: GameEvent, numWords: number): State {
  const events = push(state.events, event);
  switch (event.type) {
    case "wordStarted":
      return {
        ...state,
        events,
        phase: "guessing",
        wordNumber: state.wordNumber + 1,
        answer: event.answer,
        maxGuesses: event.maxGuesses,
        guesses: [],
        hasGivenUp: false,
      };
    case "guessed":
      return {
        ...state,
        events,
        phase: event.outcome === "again" ? "guessing" : state.wordNumber < numWords ? "between" : "over",
        guesses: [...state.guesses, event],
        solved: state.solved + (event.outcome === "solved" ? 1 : 0),
        score: state.score + event.points,
      };
    case "gaveUp":
      return { ...state, events, phase: state.wordNumber < numWords ? "between" : "over", hasGivenUp: true };
    case "gameEnded":
      return { ...state, events, phase: "over" };
  }
}
