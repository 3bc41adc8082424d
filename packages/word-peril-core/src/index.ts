export type { Board } from "./board/board";
export { layoutPuzzle, type Layout } from "./board/layout";
export type { Puzzle } from "./board/playable";
export { GameError, type GameErrorCode } from "./history/error";
export { limits } from "./limits";
export { isUnsure, type Diagnostic } from "./lists/diagnostics";

export { packList } from "./editor/pack";
export type { Detected, Grid, ListEntry } from "./lists/entries";
export type { ListOptions, LoadOptions } from "./lists/options";
export { readList, type ListResult } from "./lists/read-list";
export { writeCsv } from "./lists/write-csv";
export { boardText } from "./peril/game/board-text";
export { usualSpinTime } from "./peril/game/spin-time";
export type { Action, Cause, GameEvent, PlayerSetup, RoundStarted, TilePlace } from "./peril/game/events";
export {
  applyAction,
  applyActions,
  checkAction,
  createGame,
  gameAnswer,
  gameEvents,
  gameSecret,
  redo,
  undo,
  type Game,
} from "./peril/game/game";
export { gameLog, shareGrid, type LogEntry } from "./peril/game/log";
export { isAcceptedAnswer } from "./peril/game/other-answers";
export { roundReport, type RoundResult } from "./peril/game/round-report";
export { defaultRules, type Points, type Rules } from "./peril/game/rules";
export { restoreGame, saveGame } from "./peril/game/save";
export { standings } from "./peril/game/standings";
export type { Phase } from "./peril/game/state";
export { whatToTell } from "./peril/game/telling";
export { solveInPlace, typedMove, type Filling } from "./peril/game/typing";
export type { About, ComputerMind, Controls, Deadline, Messages, Variant } from "./peril/game/variant";
export { viewGame, type EventSummary, type GameView, type Tile } from "./peril/game/view";
export { joinPuzzlesets } from "./peril/puzzleset/join";
export { loadPuzzleset } from "./peril/puzzleset/load";
export { defaultClue } from "./board/default-clue";
export type { LoadResult, Puzzleset } from "./peril/puzzleset/puzzleset";
export { writePuzzleset } from "./peril/puzzleset/write";
export { audienceSnapshot } from "./peril/show/audience";
export { availableCommands, offeredCommands } from "./peril/show/offers";
export { controlsFor, turnOf } from "./peril/show/controls";

export type { DailyStatus, Streak } from "./daily/tries";
export { repeatedName } from "./peril/show/roster";
export { eventsBetween } from "./peril/show/snapshot";
export type { SessionOptions } from "./peril/show/options";
export type {
  Countdown,
  Hold,
  NameProblem,
  ScreenControls,
  SendOptions,
  SessionCommand,
  SessionNotice,
  SessionSnapshot,
  Spin,
} from "./peril/show/protocol";
export { createPuzzleCache, type PuzzleCache } from "./peril/show/puzzle-cache";
export type { PastGame } from "./peril/show/results";
export { createSession, type Session } from "./peril/show/session";
export { paletteOf } from "./peril/show/palette";
export type { VariantWishes } from "./peril/show/variant-name";
export type { Look, RunningPart, Settings, SettingsChange } from "./peril/show/settings";
export type { VariantError } from "./peril/show/variant-calls";
export type { GameSession } from "./session/contract";
export type { SessionEvent } from "./session/events";
export type { Handout, ListFile, ListStatus } from "./session/list-source";
export type { ShelfLabel } from "./shelf/catalogue";
export type { Shelf } from "./shelf/contract";
export { createList, createShelf } from "./shelf/shelf";
export type { ListVersion, ShelfList } from "./shelf/shelf-list";
export type { StorageError, StorageErrorCode } from "./storage/error";
export { createMemoryStorage, type GameStorage, type MaybePromise, prefixedStorage } from "./storage/storage";
export type { SetTimer } from "./storage/timers";
export { byFrequency } from "./text/frequency";
export { languageCodes, type Alphabet } from "./text/languages";
export { isEmoji, longestPicture } from "./text/pictures";
export { note, type Note } from "./text/note";
export type { Json } from "./type-guards";
