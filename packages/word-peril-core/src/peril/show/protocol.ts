import type { Puzzle } from "../../board/playable";
import type { DailyStatus, Streak } from "../../daily/tries";
import type { GameErrorCode } from "../../history/error";
import type { Diagnostic } from "../../lists/diagnostics";
import type { ListCommand, ListFile, ListStatus } from "../../session/list-source";
import type { StorageErrorCode } from "../../storage/error";
import type { MaybePromise } from "../../storage/storage";
import type { Note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Action, PlayerSetup } from "../game/events";
import type { About, Controls, Messages } from "../game/variant";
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
  /**
   * The program's file or set, from the next game. It loads in the background. A function is called with the
   * date, to give each day its own list.
   */
  | { type: "setDefaultList"; list?: DefaultList | ((date: string) => DefaultList) }
  /** The host's files, as one set. Each also goes on the shelf. */
  | { type: "chooseFiles"; files: MaybePromise<readonly ListFile[]> }
  | ListCommand
  /** Makes play wait while a dialog is open, or with the `reason` `connection` while the phones are cut off. */
  | { type: "holdComputers"; isHeld: boolean; reason?: "dialog" | "connection" }
  /** Removes players from the list of names: at once, or when the running game is closed. */
  | { type: "dropPlayers"; ids: readonly string[] }
  /** Closes the results, and starts one game of just these puzzles. The set stays as it is. */
  | { type: "playAgain"; puzzles: readonly Puzzle[] }
  /** The host's choices, which are remembered. Rules and names apply from the next game. */
  | { type: "chooseSettings"; settings: SettingsChange }
  /** Replaces the program's settings. */
  | { type: "setDefaultSettings"; settings: SettingsChange }
  /** Lets the played puzzles of the set come again. */
  | { type: "resetPlayed" }
  /** Before a game, goes to the set-up or to the names. */
  | { type: "showScreen"; screen: "setup" | "players" }
  /** Begins a game, for these names or for those in the settings. */
  | { type: "startGame"; players?: readonly PlayerSetup[] }
  /** Starts the daily game of a past day, or of today, in place of one that is over or has had no move. */
  | { type: "playDay"; date: string }
  /** Draws a puzzle, unless the notice then says `time-short` or `set-used-up`. `force` starts it even when time is short. */
  | { type: "nextRound"; force?: boolean }
  /** Takes back the last move, or a `resetPlayed`. */
  | { type: "undo" }
  | { type: "redo" }
  /** Stops the clock, any deadline and the computer players, until `resumeClock`. */
  | { type: "pauseClock" }
  /** Clears every reason for a pause, except a wheel that is still turning. */
  | { type: "resumeClock" }
  /** Goes back to the names, from a game in which nothing has happened. */
  | { type: "cancelGame" }
  /** Removes one of `pastGames()`. */
  | { type: "deletePastGame"; id: string }
  /** Leaves the results, and erases the scores and the saved game. */
  | { type: "closeGame" };

/** Why play waits: the host's pause, an open dialog, an undo, a restart, a turning wheel, or phones that are cut off. */
export type Hold = "host" | "dialog" | "undo" | "restart" | "spin" | "connection";

export type DefaultList = MaybePromise<ListFile | Puzzleset | undefined>;

/** What the last command did, where the view does not say. */
export type SessionNotice =
  | { code: "played-reset" | "reset-undone" | "set-used-up" | "time-short" | "resumed" | "other-variant" }
  /** The file's layout had to be guessed, so show the list with this id for checking before it plays. */
  | { code: "unsure-list"; id: string }
  | { code: "undone" | "redone"; event: EventSummary }
  | { code: "refused"; error: GameErrorCode; message: string; note?: Note };

/** A move that a variant keeps in suspense, such as a wheel's spin. It stays until the next move. */
export interface Spin {
  /** The `spins` in the variant's data, if the move changed them. Otherwise a number below 0 that names the move. */
  number: number;
  /** The `position` in the variant's data, before and after. For the wheel, indexes of the wedges. */
  from: number;
  /** Other screens learn it only when the wheel stops. */
  to?: number;
  /** The milliseconds for which it turns. Other screens do not learn it either. */
  time?: number;
  isTurning: boolean;
  /** While it turns, what the room sees in place of `view`. */
  before?: GameView;
}

/** A variant's controls, with what the session has worked out from them. */
export interface ScreenControls<Move = { type: string }> extends Omit<
  Controls,
  "title" | "prompt" | "buttons"
> {
  /** In English. If the variant gave a `Note`, it is in `titleNote` or `promptNote`, for translation. */
  title?: string;
  titleNote?: Note;
  prompt?: string;
  promptNote?: Note;
  buttons?: readonly {
    label: string;
    labelNote?: Note;
    move: Exclude<Action, { type: "startRound" }> | Move;
    key?: string;
    disabled?: boolean;
  }[];
  /** The types of the moves that can be made from this screen now. */
  may: readonly string[];
}

/** Why the names that have been typed do not make a game. */
export type NameProblem =
  { code: "no-name" } | { code: "too-many"; count: number } | { code: "same-name"; name: string };

/** The whole show at one moment. Plain JSON, with no running round's answer. */
export interface SessionSnapshot<Data extends Json = Json, Move = { type: string }> {
  /** Which screen to draw. */
  screen: "loading" | "setup" | "players" | "scores" | "round" | "results";
  /** `total` and `left` count rounds. `diagnostics` is there if some puzzles cannot be played on this board. */
  set?: { title: string; total: number; left: number; chosen: boolean; diagnostics?: readonly Diagnostic[] };
  /** Whether a list is loading, and the errors and warnings from reading it. */
  listStatus: ListStatus;
  /** Why the names in the settings do not make a game. */
  nameProblem?: NameProblem;
  /** Why the variant that is asked for cannot be played. No game starts until another is chosen. */
  variantProblem?: string;
  /** During a game, `rules` are that game's. */
  settings: Settings;
  /** The running game's view. */
  view?: GameView<Data>;
  /** The events of each step that the game's last change played. Undo, redo and resuming play none. */
  steps?: readonly (readonly EventSummary[])[];
  /** The last move, if the variant kept it in suspense. */
  spin?: Spin;
  /** What the host's screen and the projector offer and say, in a game. */
  controls?: ScreenControls<Move>;
  /** The controls for each seat, if the variant has `controls` or `mayAct`. Read them with `controlsFor`. */
  seatControls?: readonly ScreenControls<Move>[];
  /** The wait for a move that the session will make. */
  deadline?: Countdown;
  /** Why play is paused. Meanwhile deadlines and computer players wait, and no player counts as absent. */
  holds?: readonly Hold[];
  /** Before a game whose variant has a number of rounds: about how long they take, and whether the puzzles are too few. */
  plan?: { rounds: number; minutes: number; isShort: boolean };
  /** `pastGames()` has at least one. */
  hasPastGames?: boolean;
  /** A person has made a move in the running game. */
  isStarted?: boolean;
  /** Only the names and the sound can be chosen. */
  locked?: boolean;
  /** The id of each of `settings.players`, which that player then has in the game. */
  playerIds: readonly string[];
  /** The most players that set-up offers. */
  seats: number;
  /** The rules that the variant decides, and so the host cannot. */
  fixedRules?: readonly string[];
  /** Grows with each change to the game, undo and a restart included. */
  revision: number;
  /** The name of the running game's variant, else of the next one's. */
  variant?: string;
  /** That variant's description and translations. */
  about?: About;
  messages?: Messages;
  /** The rounds that the running game has begun. */
  round?: number;
  /** In a daily game, its day, as a number from 1 January 1970. */
  day?: number;
  /** In a daily show: the date being played, whether this is a first try, and earlier results. */
  daily?: DailyStatus;
  /** In a daily show: the days in a row that were solved at the first try. */
  streak?: Streak;
  /** The personal best of a hostless game's only player, once it has ended. */
  best?: { score: number; isNew: boolean };
  /** The running round's used letters that are not in its puzzle. */
  missedLetters?: readonly string[];
  /** On the results, the last puzzle, unless the game ended in mid-round. */
  finalPuzzle?: Puzzle;
  /** On the results, the move that ended the last round. */
  finalMove?: EventSummary;
  /** On the results, when the game was played, in milliseconds. A daily game has its own day. */
  playedAt?: number;
  /** Between rounds, so little time is left that `nextRound` needs `force`. */
  isTimeShort?: boolean;
  /** The players that the session plays for. */
  computerSeats?: readonly number[];
  /** Absent when the clock is off or there is no game. */
  clock?: { secondsLeft: number; running: boolean; paused: boolean };
  /** What the last command did, where the view does not say. */
  notice?: SessionNotice;
  /** What is wrong with storage, if anything. */
  storageProblem?: StorageErrorCode;
  canUndo: boolean;
  canRedo: boolean;
  /** A command is waiting for storage. Commands sent meanwhile run after it, in order. */
  busy: boolean;
}

/** Who sends a command, and what they were looking at. */
export interface SendOptions {
  /** The id or the index of the player whose seat it comes from. A seat may play only its own turn, unless the variant says otherwise. */
  as?: number | string;
  /** Names the command, so that it counts once however often it is sent, also across a restart. */
  id?: string;
  /**
   * The snapshot's `revision` as the sender saw it. If the game has changed since, the command is refused as
   * `stale`. A move that `mayAct` allows only needs a revision from this round.
   */
  revision?: number;
  /** The team member who sent it, for the log. */
  by?: string;
  /** For `addPlayer` and `setActive`: undo does not take the change back. */
  isLasting?: boolean;
}

/** A deadline, for a screen to count down. */
export interface Countdown {
  key: string | number;
  /** The whole wait and what is left of it, in milliseconds. */
  after: number;
  left: number;
  isRunning: boolean;
  quiet?: boolean;
}
