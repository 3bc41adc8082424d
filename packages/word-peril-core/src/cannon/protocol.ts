import type { ListCommand, ListStatus } from "../session/list-source";
import type { StorageErrorCode } from "../storage/error";
import type { Choices } from "./choices";
import type { Setup } from "./game";
import type { Key } from "./keyboards";
import type { Lesson } from "./lessons";
import type { Report } from "./report";
import type { Heading, ItemsByLevel, OwnList } from "./round";
import type { Action } from "./state";
import type { GameView } from "./view";

/** What a session of Word Cannon can be sent. */
export type SessionCommand =
  | Action
  | { type: "advance"; milliseconds: number }
  /** A name that is chosen after a game with none is given to that game. */
  | { type: "choose"; choices: Partial<Choices> }
  | { type: "setDefaults"; choices: Partial<Choices> }
  | { type: "setList"; list?: OwnList }
  | ListCommand
  /** Loads the chosen mode's items and starts a game, or takes up the one that this pupil left unfinished. */
  | { type: "play" }
  /** Starts a practice of what this pupil has missed. */
  | { type: "playTricky" }
  /** Stops the game and goes back to the menu. A practice shows its report first. */
  | { type: "leave" }
  /** Keeps the game for its pupil to come back to, and asks who plays next. */
  | { type: "changePupil" }
  /** Starts a game at once. `items` are those of `words` or `trivia`, or the words that lessons may use. */
  | ({ type: "start"; items?: ItemsByLevel } & Partial<Pick<Setup, "seed" | "rules" | "field">>);

/** A session at one moment. */
export interface SessionSnapshot {
  /** `name` asks who is playing, and `no-list` follows `play` in the `own` mode while there is no list. */
  screen: "menu" | "name" | "game" | "no-list";
  listStatus: ListStatus;
  choices: Choices;

  list?: { id: string; name: string; size: number; leftOut: number };
  /** For these choices. A practice has none. */
  highScore: number;
  /** The running game, or the last one. */
  view?: GameView & { report?: Report };
  /** Who plays that game, and on what. */
  heading?: Heading;
  /** That game's, if it is a lesson, row by row. */
  keyboard?: readonly (readonly Key[])[];
  /** Counts the games that have been started or taken up, from 1. */
  gameNumber?: number;
  /** That game has beaten the high score that it began with. */
  isBest: boolean;
  /** For the chosen name and layout. */
  lessons: readonly Lesson[];
  /** How many tricky words the chosen name has. */
  tricky: number;
  /** Everyone who has finished a game on this site, the latest first. */
  names: readonly string[];
  /** The last 20 of each name, the newest first. */
  reports: readonly Report[];
  storageProblem?: StorageErrorCode;
}
