export type { Board } from "./board/board";
export { layoutPuzzle, type Layout } from "./board/layout";
export type { Puzzle } from "./board/playable";
export { GameError, type GameErrorCode } from "./history/error";
export { limits } from "./limits";
export type { Diagnostic } from "./lists/diagnostics";
export { createDraftStore, type Draft } from "./lists/draft";
export type { Detected, ListEntry } from "./lists/entries";
export type { ListOptions, LoadOptions } from "./lists/options";
export { packList } from "./lists/pack";
export { readList, type ListResult } from "./lists/read-list";
export type { ShelfLabel } from "./lists/shelf/catalogue";
export { createList, createShelf, type Shelf } from "./lists/shelf/shelf";
export type { ShelfList } from "./lists/shelf/shelf-list";
export { writeCsv } from "./lists/write-csv";
export type { Action, GameEvent, RoundStarted } from "./peril/game/events";
export {
  applyAction,
  applyActions,
  checkAction,
  createGame,
  gameAnswer,
  gameEvents,
  redo,
  undo,
  type Game,
} from "./peril/game/game";
export { gameLog, shareGrid, type LogEntry } from "./peril/game/log";
export { defaultRules, type Rules } from "./peril/game/rules";
export { restoreGame, saveGame } from "./peril/game/save";
export { standings } from "./peril/game/standings";
export type { Phase } from "./peril/game/state";
export type { Variant } from "./peril/game/variant";
export { viewGame, type EventSummary, type GameView, type Tile } from "./peril/game/view";
export { joinPuzzlesets } from "./peril/puzzleset/join";
export { loadPuzzleset } from "./peril/puzzleset/load";
export type { LoadResult, Puzzleset } from "./peril/puzzleset/puzzleset";
export { writePuzzleset } from "./peril/puzzleset/write";
export { audienceSnapshot } from "./peril/show/audience";
export type { SessionOptions } from "./peril/show/options";
export type { SendOptions, SessionCommand, SessionNotice, SessionSnapshot } from "./peril/show/protocol";
export { createPuzzleCache, type PuzzleCache } from "./peril/show/puzzle-cache";
export type { PastGame } from "./peril/show/results";
export { createSession, type Session } from "./peril/show/session";
export type { Settings, SettingsChange } from "./peril/show/settings";
export type { StorageError, StorageErrorCode } from "./storage/error";
export { createMemoryStorage, type GameStorage, type MaybePromise } from "./storage/storage";
export { languageCodes, type Alphabet } from "./text/languages";
export type { SetTimer } from "./timers";
export type { Json } from "./type-guards";
