export type { DailyStatus, Streak } from "../daily/tries";
export type { SessionEvent } from "../session/events";
export { applyAction, checkAction, createGame, gameEvents, type Game, type Setup } from "./game";
export type { MissingLetter } from "./hard-mode";
export type { Mark } from "./marks";
export { loadWordList } from "./read-word-list";
export { ruleLimits, type Rules } from "./rules";
export { restoreGame, saveGame } from "./save";
export { openChoices, type ChoiceStore, type Choices } from "./session/choices";
export { eventsBetween } from "./session/program";
export type {
  EventSummary,
  ListSession,
  ListSessionCommand,
  ListSessionOptions,
  ListSessionSnapshot,
  Session,
  SessionCommand,
  SessionOptions,
  SessionSnapshot,
} from "./session/protocol";
export { createSession, createSessionWithLists, readStatistics } from "./session/session";
export type { Statistics } from "./session/statistics";
export type { Action, GameEvent } from "./state";
export { keyboardOf, letterOf } from "./typing";
export { shareGrid, viewGame, type GameView } from "./view";
export type { WordList } from "./word-list";
