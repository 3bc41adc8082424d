export { applyAction, checkAction, createGame, gameEvents, type Game, type Setup } from "./game";
export type { Mark } from "./marks";
export { ruleLimits, type Rules } from "./rules";
export { restoreGame, saveGame } from "./save";
export {
  createSession,
  readStatistics,
  type Session,
  type SessionOptions,
  type SessionSnapshot,
} from "./session";
export type { Action, GameEvent } from "./state";
export type { Statistics } from "./statistics";
export { viewGame, type GameView } from "./view";
export { readWordList, type WordList } from "./word-list";
