export { applyAction, checkAction, createGame, gameEvents, type Game, type Setup } from "./game";
export type { Mark } from "./marks";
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
export { shareGrid, viewGame, type GameView } from "./view";
export type { WordList } from "./word-list";
export { loadWordList, readWordList } from "./read-word-list";
export { openChoices, type Choices, type ChoiceStore } from "./choices";
