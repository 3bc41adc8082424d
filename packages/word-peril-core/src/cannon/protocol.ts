import type { ListCommand, ListStatus } from "../session/list-loader";
import type { StorageErrorCode } from "../storage/error";
import type { Choices } from "./choices";
import type { Setup } from "./game";
import type { Item, Level } from "./items";
import type { Action, Trouble } from "./state";
import type { GameView } from "./view";

/** A teacher's list. Its high scores go by its id. */
export interface OwnList {
  id: string;
  name: string;
  items: readonly Item[];
  /** It may be the list for which the one high score of the `own` mode was made, and so takes that over. */
  isHeir?: boolean;
}

/** What a teacher wants to know of a game that has ended. */
export interface Report extends Pick<Choices, "name" | "mode" | "level"> {
  list?: string;
  isWon: boolean;
  items: readonly Trouble[];
}

/** `start` takes the items of the `words` and `trivia` modes by level, as `word-peril-words` has them. */
export type SessionCommand =
  | Action
  | { type: "advance"; milliseconds: number }
  | { type: "choose"; choices: Partial<Choices> }
  | { type: "setDefaults"; choices: Partial<Choices> }
  | { type: "setList"; list?: OwnList }
  | ListCommand
  /** Starts a game once the chosen mode's items are loaded, with the session's `setup`. */
  | { type: "play" }
  /** Pauses the game, and goes back to the menu. */
  | { type: "leave" }
  | ({ type: "start"; items?: Readonly<Record<Level, readonly Item[]>> } & Partial<
      Pick<Setup, "seed" | "rules" | "field">
    >);

/** A session at one moment. */
export interface SessionSnapshot {
  /** `no-list` follows `play` in the `own` mode, while there is no list to play. */
  screen: "menu" | "game" | "no-list";
  listStatus: ListStatus;
  choices: Choices;
  list?: { id: string; name: string; size: number };
  /** For these choices. */
  highScore: number;
  /** The running game, or the last one. */
  view?: GameView & { report?: Report };
  /** Counts the games that have been started, from 1. */
  gameNumber?: number;
  /** That game has beaten the high score that it began with. */
  isBest: boolean;
  storageProblem?: StorageErrorCode;
}
