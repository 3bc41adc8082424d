import type { GameError } from "../../history/error";
import type { Result } from "../../results/result";
import type { GameSession } from "../../session/contract";
import type { CommonOptions, SessionEvent } from "../../session/events";
import type { ListCommand, ListFile, ListStatus } from "../../session/list-source";
import type { StorageError, StorageErrorCode } from "../../storage/error";
import type { GameStorage, MaybePromise } from "../../storage/storage";
import type { SetTimer } from "../../storage/timers";
import type { Choices } from "../choices";
import type { Setup } from "../game";
import type { Key } from "../keyboards";
import type { Lesson } from "../lessons";
import type { Report } from "../report";
import type { Heading, ItemsByLevel, OwnList } from "../round";
import type { Action, GameEvent } from "../state";
import type { GameView } from "../view";

/** Where a session keeps things, and what it starts from. */
export interface SessionOptions extends CommonOptions<
  SessionEvent<GameView & { report?: Report }, GameEvent>
> {
  storage?: GameStorage;
  /** Names the remembered choices and the unfinished games. */
  storageKey?: string;
  defaults?: Partial<Choices>;
  /** For `play`: the items of a built-in mode, by level. Lessons take their words from `words`. */
  findItems?(mode: "words" | "trivia"): MaybePromise<ItemsByLevel>;
  /** Gives the program's own list, whose id is the default `listId`. */
  findList?(id: string): MaybePromise<ListFile>;
  /** Called at each `play`, for that game's seed and rules. */
  setup?(): Partial<Pick<Setup, "seed" | "rules">>;
  /** Dates the reports. The default is `Date.now`. */
  now?: () => number;
  /** Stands in for `setTimeout`, as in a test. */
  setTimer?: SetTimer;
  onError?: (error: StorageError) => void;
}

/** Games of Word Cannon one after another, with their pupils, choices, high scores and reports. */
export interface Session extends GameSession<SessionSnapshot, SessionCommand> {
  /** Acts at once. A refused command changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
  /** How the running game, or the last one, has gone so far. It holds the answers. */
  getResults(): Result[];
}

/** A page of the menu, or one of the `reports`. */
export type Page = "welcome" | "help" | "reports" | "closed" | { reportId: string };

/** What a session of Word Cannon can be sent. */
export type SessionCommand =
  | Action
  | { type: "advance"; milliseconds: number }
  /** Choosing a name just after an unnamed game has ended gives that game the name. */
  | { type: "choose"; choices: Partial<Choices> }
  | { type: "setDefaults"; choices: Partial<Choices> }
  | { type: "setList"; list?: OwnList }
  | ListCommand
  /** Loads the chosen mode's items and starts a game, or takes up the one that this pupil left unfinished. */
  | { type: "play" }
  /** Starts a practice of what this pupil has missed. */
  | { type: "playTricky" }
  /** Stops the game and goes back to the menu, at its `welcome` page unless another is named. A practice shows its report first. */
  | { type: "leave"; page?: Page }
  /** Keeps the game for its pupil to come back to, and asks who plays next. */
  | { type: "changePupil" }
  /** Starts a game at once. `items` are those of `words` or `trivia`, or the words that lessons may use. */
  | ({ type: "start"; items?: ItemsByLevel } & Partial<Pick<Setup, "seed" | "rules" | "field">>);

/** A session at one moment. */
export interface SessionSnapshot {
  /** `name` asks who is playing, and `no-list` follows `play` in the `own` mode while there is no list. */
  screen: "menu" | "name" | "game" | "no-list";
  listStatus: ListStatus;
  /** What the `menu` screen shows. */
  page?: Page;
  choices: Choices;
  /** Only the name, the sound, the keyboard and Aim for me can be chosen. */
  locked?: boolean;
  /** The id under which the chosen name's data is stored. */
  pupilId?: string;
  list?: { id: string; name: string; size: number; leftOut: number; language?: string };
  /** The `data:` address of each falling `picture` that is not an emoji. */
  pictures?: Readonly<Record<string, string>>;
  /** The high score for the current choices. A practice does not set one. */
  highScore: number;
  /** The running game, or the last one. */
  view?: GameView & { report?: Report };
  /** Who plays that game, and on what. */
  heading?: Heading;
  /** The keyboard's rows, if that game is a lesson. */
  keyboard?: readonly (readonly Key[])[];
  /** Counts the games that have been started or taken up, from 1. */
  gameNumber?: number;
  /** That game was found unfinished, and nobody has resumed it. It may be another pupil's, so ask before ending it. */
  isFound?: boolean;
  /** That game has beaten the high score that it began with. */
  isBest: boolean;
  /** The lessons, with the stars for the chosen name and layout. */
  lessons: readonly Lesson[];
  /** How many tricky words the chosen name has. */
  tricky: number;
  /** Everyone who has finished a game on this site, the latest first. */
  names: readonly string[];
  /** The chosen name's last 20 reports, newest first. */
  reports: readonly Report[];
  storageProblem?: StorageErrorCode;
}
