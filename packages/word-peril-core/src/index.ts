export { layoutPuzzle, type Board } from "./board/layout";
export type { Puzzle } from "./board/playable";
export { GameError, type GameErrorCode } from "./history/error";
export { limits } from "./limits";
export type { Diagnostic } from "./lists/diagnostics";
export { createDraftStore, type Draft } from "./lists/draft";
export type { LoadOptions } from "./lists/options";
export type { Action, GameEvent } from "./peril/game/events";
export {
  applyAction,
  checkAction,
  createGame,
  gameAnswer,
  gameEvents,
  redo,
  undo,
  type Game,
} from "./peril/game/game";
export { gameLog, type LogEntry } from "./peril/game/log";
export { defaultRules, type Rules } from "./peril/game/rules";
export { restoreGame, saveGame } from "./peril/game/save";
export { viewGame, type EventSummary, type GameView, type Tile } from "./peril/game/view";
export { joinPuzzlesets } from "./peril/puzzleset/join";
export { loadPuzzleset } from "./peril/puzzleset/load";
export type { LoadResult, Puzzleset } from "./peril/puzzleset/puzzleset";
export { writePuzzleset } from "./peril/puzzleset/write";
export { audienceSnapshot } from "./peril/show/audience";
export { createPuzzleCache } from "./peril/show/puzzle-cache";
export { type PuzzleCache } from "./peril/show/puzzle-cache";
export type { SessionCommand, SessionSnapshot } from "./peril/show/protocol";
export { createSession, type Session, type SessionOptions } from "./peril/show/session";
export type { Settings, SettingsChange } from "./peril/show/settings";
export type { StorageError } from "./storage/error";
export { createMemoryStorage, type GameStorage, type MaybePromise } from "./storage/storage";
export { languageCodes } from "./text/languages";
