export type { DailyStatus, Streak } from "../daily/tries";
export { openChoices, type ChoiceStore, type Choices } from "./choices";
export { applyAction, checkAction, createGame, gameEvents, type Game, type Setup } from "./game";
export type { MissingLetter } from "./hard-mode";
export {
  createSessionWithLists,
  type ListSession,
  type ListSessionCommand,
  type ListSessionOptions,
  type ListSessionSnapshot,
} from "./list-session";
export type { Mark } from "./marks";
export { loadWordList } from "./read-word-list";
export { ruleLimits, type Rules } from "./rules";
export { restoreGame, saveGame } from "./save";
export {
  createSession,
  readStatistics,
  type Session,
  type SessionCommand,
  type SessionOptions,
  type SessionSnapshot,
} from "./session";
export type { Action, GameEvent } from "./state";
export type { Statistics } from "./statistics";
export { keyboardOf, letterOf } from "./typing";
export { shareGrid, viewGame, type GameView } from "./view";
export type { WordList } from "./word-list";
