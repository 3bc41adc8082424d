export { layoutPuzzle, type Board } from "./board/layout";
export type { Puzzle } from "./board/playable";
export type { Action, GameEvent } from "./game/events";
export {
  applyAction,
  checkAction,
  createGame,
  gameAnswer,
  gameEvents,
  redo,
  undo,
  type Game,
} from "./game/game";
export { defaultRules, type Rules } from "./game/rules";
export { restoreGame, saveGame } from "./game/save";
export { viewGame, type EventSummary, type GameView, type Tile } from "./game/view";
export { GameError, type GameErrorCode } from "./history/error";
export { loadPuzzleset } from "./puzzleset/load";
export type { Diagnostic, LoadOptions, LoadResult, Puzzleset } from "./puzzleset/types";
export { writePuzzleset } from "./puzzleset/write";
export { createDraftStore, type Draft } from "./show/draft";
export { createPuzzleCache, type PuzzleCache } from "./show/played";
export type { SessionCommand, SessionSnapshot } from "./show/protocol";
export { createSession, type Session, type SessionOptions } from "./show/session";
export type { Settings, SettingsChange } from "./show/settings";
export type { StorageError } from "./storage/error";
export { createMemoryStorage, type GameStorage, type MaybePromise } from "./storage/storage";

export { languageCodes } from "./text/languages";
