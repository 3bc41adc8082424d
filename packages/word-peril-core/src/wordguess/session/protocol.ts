import type { DailyStatus, Streak } from "../../daily/tries";
import type { GameError, GameErrorCode } from "../../history/error";
import type { Result } from "../../results/result";
import type { GameSession } from "../../session/contract";
import type { CommonOptions, SessionEvent } from "../../session/events";
import type { ListCommand, ListFile, ListStatus } from "../../session/list-source";
import type { ShelfLabel } from "../../shelf/catalogue";
import type { StorageError, StorageErrorCode } from "../../storage/error";
import type { GameStorage, MaybePromise } from "../../storage/storage";
import type { SetTimer } from "../../storage/timers";
import type { Setup } from "../game";
import type { MissingLetter } from "../hard-mode";
import type { Mark } from "../marks";
import type { Action } from "../state";
import type { GameView } from "../view";
import type { Choices } from "./choices";
import type { Statistics } from "./statistics";

/** An event, less anything that could give an answer away. */
export type EventSummary =
  | { type: "guessed"; word: string; marks: readonly Mark[] }
  | { type: "gaveUp" | "wordStarted" | "gameEnded" };

/** A game's set-up, and where to keep things. Without a `seed`, each game gets a random one. */
export interface SessionOptions
  extends Omit<Setup, "seed" | "day">, CommonOptions<SessionEvent<GameView, EventSummary>> {
  /** The word of the day: one word, the same for everyone, and no new game until the next day. */
  daily?: boolean;
  /** With `daily`, plays this past day, written as 2027-01-31, in place of today. */
  date?: string;
  now?: () => number;
  setTimer?: SetTimer;
  seed?: Setup["seed"];
  storage?: GameStorage;
  /** Names a saved game, to be resumed if its rules are the same. Without it only statistics are kept. */
  storageKey?: MaybePromise<string>;
  /**
   * Keeps separate statistics under this name. Without it, all games in a storage count together.
   */
  statisticsKey?: string;
  onError?: (error: StorageError) => void;
}

/** The program's defaults, and where its lists come from. */
export interface ListSessionOptions extends Pick<
  SessionOptions,
  | "storage"
  | "statisticsKey"
  | "onError"
  | "now"
  | "seed"
  | "maxGuesses"
  | "firstLetter"
  | "date"
  | "setTimer"
  | "locked"
  | "onEvent"
> {
  defaults?: Partial<Choices>;
  /**
   * Finds `english`, `indonesian`, or any other list that is not on the shelf. It need only return
   * the words for the `wanted` lengths and date.
   */
  findList(
    name: string,
    wanted: { minLength: number; maxLength: number; date: string },
  ): MaybePromise<Setup["words"] | ListFile>;
  /** The player's language, which chooses the list when nothing else does. */
  locale?: string;
  /** Names the remembered choices. */
  storageKey?: string;
  /** Names the saved games, one for each set of choices. The default is `storageKey`. */
  gameKey?: MaybePromise<string>;
}

/** What can be asked of a session. */
export type SessionCommand =
  | Action
  | { type: "newGame" }
  /** Keeps the letters of a guess that is being typed, so that they outlast a reload. */
  | { type: "type"; text: string }
  /** A letter, `Backspace` or `Enter`, which guesses or goes on. */
  | { type: "pressKey"; key: string };

/** A game's commands, and those that choose another game. */
export type ListSessionCommand =
  | SessionCommand
  | ListCommand
  /** A change of `hard` in a game that is under way applies from the next game. */
  | { type: "choose"; choices: Partial<Choices> }
  /** Goes to the word of a past day, or of today. */
  | { type: "playDay"; date: string };

/** A session at one moment. */
export interface SessionSnapshot {
  view: GameView;
  /** The word's picture, if its list has one: a `data:` address, or emoji. */
  picture?: string;
  /** What `type` last gave, until a move is made. */
  typed?: string;
  /** `typed` as the current row shows it, with the given first letter in front. */
  row?: string;
  /** Why the guess that Enter made does not count, until the next command. */
  refusal?: GameErrorCode;
  /** With the refusal `missing-letter`, which letter. */
  missing?: MissingLetter;
  /** Both are present in a daily game. */
  daily?: DailyStatus;
  streak?: Streak;
  /** The saved game has not been read yet, and may replace this one. */
  isUnread?: boolean;
  storageProblem?: StorageErrorCode;
}

/** A game's snapshot once its words have loaded, and the choices around it. */
export interface ListSessionSnapshot extends Partial<SessionSnapshot> {
  /** The current choices, with the game's defaults filled in. */
  choices: Choices;
  /** The choices cannot be changed. */
  locked?: boolean;
  listStatus: ListStatus;
  /** The name of the list, if it is a file or is on the shelf. */
  listName?: string;
  /** The lengths that the list's words have. */
  lengths: readonly number[];
  /** The lists that can be chosen by name, and after `refreshList` those on the shelf. */
  lists: readonly string[];
  shelf: readonly ShelfLabel[];
}

/** Games of Wordguess one after another, saved as they go. Wait for `ready` before the first move. */
export interface Session extends GameSession<SessionSnapshot, SessionCommand> {
  /** Acts at once. A refused action changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
  readStatistics(): Promise<Statistics>;
  /** How the running game, or the last one, has gone so far. It holds the answers. */
  getResults(): Result[];
}

/** Wordguess with a choice of lists and rules. Each choice is remembered, and has its own saved game. */
export interface ListSession extends GameSession<ListSessionSnapshot, ListSessionCommand> {
  send(command: ListSessionCommand): GameError | undefined;
  readStatistics(): Promise<Statistics>;
  /** How the running game, or the last one, has gone so far. It holds the answers. */
  getResults(): Result[];
  /** Whether an unfinished game with these choices is stored under another `gameKey`. */
  hasGameUnder(gameKey: string): Promise<boolean>;
}
