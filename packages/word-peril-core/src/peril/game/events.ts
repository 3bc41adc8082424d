import type { Puzzle } from "../../board/playable";
import type { Alphabet } from "../../text/languages";
import type { Note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Points } from "./rules";

/** What a player or the host does. `player` is an index, from 0. */
export type Action =
  | { type: "startRound"; puzzle: Puzzle }
  /** `points` are for each tile found, in place of the rules' value. */
  | { type: "guessLetter"; letter: string; points?: number }
  | { type: "solve"; text: string }
  | { type: "judgeSolve"; correct: boolean }
  | { type: "passTurn" }
  | { type: "skipRound" }
  | { type: "adjustScore"; player: number; points: number }
  | { type: "renamePlayer"; player: number; name: string }
  | { type: "endGame" }
  /** Shown and used, with no points and no change of turn. */
  | { type: "revealLetters"; letters: readonly string[] }
  | { type: "setTurn"; player: number }
  | { type: "addPlayer"; name: string }
  /** A variant's own state, which everyone sees as `view.data`. */
  | { type: "setData"; data: Json }
  | { type: "clearData" }
  /** Single tiles. No letter is used. */
  | { type: "revealTiles"; tiles: readonly TilePlace[] }
  /** An inactive player keeps their score and gets no turn. */
  | { type: "setActive"; player: number; active: boolean }
  /** Points in place of the game's own, until the next `setPoints`. */
  | { type: "setPoints"; points: Partial<Points> }
  /** Says what a variant's move did, for the prompt and the log. It changes nothing. */
  | { type: "announce"; note: Note };

/** Both count from 0. */
export interface TilePlace {
  row: number;
  column: number;
}

/** The move that caused a step. */
export interface Cause {
  type: string;
  /** Missing for the host and for a deadline. */
  seat?: number;
  /** The member of a team who sent it. */
  by?: string;
  /** A deadline made it. */
  isTimed?: boolean;
  /** A guest came or went, which a session's undo leaves standing. */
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
  | { type: "playerAdded"; player: number; name: string }
  | { type: "dataSet"; data?: Json }
  | { type: "tilesRevealed"; tiles: readonly TilePlace[]; count: number }
  | { type: "activeSet"; player: number; active: boolean; next: number }
  | { type: "pointsSet"; rules: Partial<Points> }
  | { type: "announced"; note: Note }
>;
