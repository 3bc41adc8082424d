import type { Puzzle } from "../../board/playable";
import type { GameErrorCode } from "../../history/error";
import type { Diagnostic } from "../../lists/diagnostics";
import type { StorageErrorCode } from "../../storage/error";
import type { Action } from "../game/events";
import type { EventSummary, GameView } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import type { Settings, SettingsChange } from "./settings";

/** Everything that can be asked of a session: the game's actions, and what surrounds them. */
export type SessionCommand =
  | Exclude<Action, { type: "startRound" }>
  /** The host's choice of set. Without `puzzleset`, goes back to the default one. */
  | { type: "choosePuzzleset"; puzzleset?: Puzzleset }
  /** The program's set, from the next game. With `fallback`, it never replaces the host's choice. */
  | { type: "setDefaultPuzzleset"; puzzleset: Puzzleset; fallback?: boolean }
  /** The host's choices, which are remembered. Rules and names apply from the next game. */
  | { type: "chooseSettings"; settings: SettingsChange }
  /** Replaces the program's settings. */
  | { type: "setDefaultSettings"; settings: SettingsChange }
  | { type: "resetPlayed" }
  | { type: "showScreen"; screen: "setup" | "players" }
  | { type: "startGame"; players?: readonly string[] }
  /** Draws a puzzle. `force` starts it even when time is short. */
  | { type: "nextRound"; force?: boolean }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "pauseClock" }
  | { type: "resumeClock" }
  /** Goes back to the names, from a game in which nothing has happened. */
  | { type: "cancelGame" }
  | { type: "deletePastGame"; id: string }
  /** Leaves the results, and erases the scores and the saved game. */
  | { type: "closeGame" };

/** What the last command did, where the view does not say. */
export type SessionNotice =
  | { code: "played-reset" | "reset-undone" | "set-used-up" | "time-short" | "resumed" | "other-variant" }
  | { code: "undone" | "redone"; event: EventSummary }
  | { code: "refused"; error: GameErrorCode; message: string };

/** The whole show at one moment. Plain JSON, with no running round's answer. */
export interface SessionSnapshot {
  screen: "loading" | "setup" | "players" | "scores" | "round" | "results";
  /** `total` and `left` count rounds. `diagnostics` is there if some puzzles cannot be played on this board. */
  set?: { title: string; total: number; left: number; chosen: boolean; diagnostics?: readonly Diagnostic[] };
  /** During a game, `rules` are that game's. */
  settings: Settings;
  view?: GameView;
  /** Grows with each change to the game, undo and a restart included. */
  revision: number;
  /** The name of the running game's variant, else of the next one's. */
  variant?: string;
  /** The rounds that the running game has begun. */
  round?: number;
  /** In a daily game, its day, as a number from 1 January 1970. */
  day?: number;
  /** The personal best of a hostless game's only player, once it has ended. */
  best?: { score: number; isNew: boolean };
  /** The running round's used letters that are not in its puzzle. */
  missedLetters?: readonly string[];
  /** On the results, the last puzzle, unless the game ended in mid-round. */
  finalPuzzle?: Puzzle;
  /** The players that the session plays for. */
  computerSeats?: readonly number[];
  /** Absent when the clock is off or there is no game. */
  clock?: { secondsLeft: number; running: boolean; paused: boolean };
  notice?: SessionNotice;
  storageProblem?: StorageErrorCode;
  canUndo: boolean;
  canRedo: boolean;
  /** A command is waiting for storage. Commands sent meanwhile run after it, in order. */
  busy: boolean;
}

/** Who sends a command, and what they were looking at. */
export interface SendOptions {
  /** The player whose seat it comes from. A seat may only play its own turn. */
  as?: number;
  /** The command is refused as `stale` unless this is still the snapshot's. */
  revision?: number;
}
