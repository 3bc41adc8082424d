import type { Puzzle } from "../../board/playable";
import type { Alphabet } from "../../text/languages";
import type { Note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Points } from "./rules";

/** What a player or the host does. `player` is an index, from 0. */
export type Action =
  /** Puts a puzzle on the board. Its event is `roundStarted`. */
  | { type: "startRound"; puzzle: Puzzle }
  /** Its event is `letterFound`, `letterMissed` or `letterRepeated`. `points` are for each tile found, in place of the rules' value. */
  | { type: "guessLetter"; letter: string; points?: number }
  /** A typed attempt at the whole puzzle. Its event is `solved` or `solveMissed`. */
  | { type: "solve"; text: string }
  /** The host's verdict on a spoken attempt, by `player` or else by the one at play. Its event is `solved` or `solveMissed`. */
  | { type: "judgeSolve"; correct: boolean; player?: number }
  /** Gives the turn to the next player. Its event is `turnPassed`. */
  | { type: "passTurn" }
  /** Ends the round unsolved. Its event is `roundSkipped`. */
  | { type: "skipRound" }
  /** Adds `points`, which may be negative. `player` counts from 0. Its event is `scoreAdjusted`. */
  | { type: "adjustScore"; player: number; points: number }
  /** Changes a player's name. Its event is `playerRenamed`. */
  | { type: "renamePlayer"; player: number; name: string }
  /** Ends the game. Its event is `gameEnded`. */
  | { type: "endGame" }
  /** Shows and uses the letters, with no points and no change of turn. Its event is `lettersRevealed`. */
  | { type: "revealLetters"; letters: readonly string[] }
  /** Makes it that player's turn. Its event is `turnSet`. */
  | { type: "setTurn"; player: number }
  /** Seats a latecomer. Its event is `playerAdded`. An `id` is made if none is given. */
  | { type: "addPlayer"; name: string; id?: string }
  /** Replaces a variant's own state, which everyone sees as `view.data`. Its event is `dataSet`. */
  | { type: "setData"; data: Json }
  /** Removes the state that `setData` set. */
  | { type: "clearData" }
  /** Replaces what a variant hides from everyone, and reads with `gameSecret`. Without `secret`, removes it. Its event is `secretSet`. */
  | { type: "setSecret"; secret?: Json }
  /** Shows single tiles. No letter is used. Its event is `tilesRevealed`. */
  | { type: "revealTiles"; tiles: readonly TilePlace[] }
  /** An inactive player keeps their score and gets no turn. Its event is `activeSet`. */
  | { type: "setActive"; player: number; active: boolean }
  /** Points in place of the game's own, until the next `setPoints`. Its event is `pointsSet`. */
  | { type: "setPoints"; points: Partial<Points> }
  /** Says what a variant's move did, for the prompt and the log. Make the note with `note`. Its event is `announced`. */
  | { type: "announce"; note: Note };

/** A player's name, alone or with an id of your own. */
export type PlayerSetup = string | { id?: string; name: string };

/** The position of a tile. Both numbers count from 0. */
export interface TilePlace {
  row: number;
  column: number;
}

/** The move that caused a step. */
export interface Cause {
  type: string;
  /** The player who sent the move. Missing if the host or a deadline made it. */
  seat?: number;
  /** The member of a team who sent it. */
  by?: string;
  /** The move was made because a deadline passed. */
  isTimed?: boolean;
  /** The step records a guest joining or leaving, so a session's undo does not take it back. */
  isLasting?: boolean;
}

/** The event of `startRound`. It holds the answer. */
export interface RoundStarted {
  type: "roundStarted";
  player: number;
  puzzle: Puzzle;
  tiles: readonly (readonly (string | null)[])[];
  alphabet: Alphabet;
  /** The letter that reveals each accented tile, such as `{ É: "E" }`. */
  folds: Readonly<Record<string, string>>;
}

/** What an action caused, with every decision in it: `points` go to `player`, and `next` plays next. */
export type GameEvent = Readonly<
  | RoundStarted
  | { type: "letterFound"; player: number; letter: string; count: number; points: number; next: number }
  | { type: "letterMissed"; player: number; letter: string; points: number; next: number }
  | { type: "letterRepeated"; player: number; letter: string; points: number; next: number }
  | { type: "solved"; player: number; text?: string; points: number; next: number }
  | { type: "solveMissed"; player: number; text?: string; points: number; next: number }
  | { type: "turnPassed"; player: number; points: number; next: number }
  | { type: "roundSkipped"; player: number; points: number; next: number }
  | { type: "scoreAdjusted"; player: number; points: number }
  | { type: "playerRenamed"; player: number; name: string }
  | { type: "gameEnded" }
  | { type: "lettersRevealed"; letters: readonly string[]; count: number }
  | { type: "turnSet"; player: number }
  | { type: "playerAdded"; player: number; name: string; id?: string }
  | { type: "dataSet"; data?: Json }
  | { type: "secretSet"; secret?: Json }
  | { type: "tilesRevealed"; tiles: readonly TilePlace[]; count: number }
  | { type: "activeSet"; player: number; active: boolean; next: number }
  | { type: "pointsSet"; rules: Partial<Points> }
  | { type: "announced"; note: Note }
>;
