import type { Note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Action } from "./events";
import type { Game } from "./game";
import type { Rules } from "./rules";
import type { GameView } from "./view";

/** What a screen offers and says. What is left out stays as usual. */
export interface Controls<Move = { type: string }> {
  /** The kind of round. */
  title?: string | Note;
  /** What comes next. */
  prompt?: string | Note;
  /** False takes the letters away. A solve is then typed into a field. */
  letters?: boolean;
  /** The letters that may be guessed now, if only some may. */
  onlyLetters?: readonly string[];
  /** False takes Solve away. */
  solve?: boolean;
  /** False takes Pass away. */
  pass?: boolean;
  /** Buttons of your own, each of which sends its `move`. `key` is a digit or `Space`. */
  buttons?: readonly { label: string | Note; move: Action | Move; key?: string; disabled?: boolean }[];
  /** The screen does not say what the last move did. */
  quiet?: boolean;
  /** The players whom the scoreboard marks as out of this puzzle. */
  out?: readonly number[];
  /** Screens announce the `title` before the round and as it starts. */
  banner?: boolean;
  /** False between rounds: the screen does not say who opens the next. */
  opener?: boolean;
  /** The text for the Rules dialog. It replaces `about.rules`. */
  rules?: Note;
}

/** What set-up and the Rules dialog say of a variant. */
export interface About {
  name: Note;
  summary: Note;
  /**
   * One paragraph on each line. A placeholder with no value, such as `{solvePoints}`, is filled in
   * from the game's points.
   */
  rules?: Note;
  /** The picture on its card in set-up: an SVG path, drawn as a line in a square of 24. */
  icon?: string;
}

/** Translations: by language, then by a note's id, the text with its `{values}`. */
export type Messages = Record<string, Record<string, string>>;

/** A computer player's skill, source of randomness and vocabulary. */
export interface ComputerMind {
  level: 1 | 2 | 3;
  random: () => number;
  /** The words that it knows. Give the same list each time: it is indexed on first use. */
  words?: readonly string[];
}

/** The session makes `move` after `after` milliseconds. The wait begins again only when `key` changes. */
export interface Deadline<Move = { type: string }> {
  key: string | number;
  after: number;
  move: Action | Move;
  /** No screen counts it down. */
  quiet?: boolean;
}

// With no move type given, allow any move, so that a plain `Variant` can hold any variant.
type Offered<Move> = [Move] extends [never] ? { type: string } : Move;

/** Other rules for the game. It turns a move into the engine's own actions, so it needs no events, undo or save of its own. */
export interface Variant<Move = never, Data extends Json = Json> {
  /** Stored with a show, which never resumes under another variant. */
  name: string;
  /** These replace the defaults and the host's choices. A session's own `rules` option wins over them. */
  rules?: Partial<Rules>;
  /** The rounds that its game has, where that is fixed. */
  rounds?: number;
  /** The players that set-up and a room may seat. The default is 8. Any other number under 100 also limits your program. */
  seats?: number;
  /** Translations of the variant's notes, for every screen including the projector and phones. */
  messages?: Messages;
  /** Its name and rules, as players read them. */
  about?: About;
  /** Turns a move into actions, or throws a `GameError` to refuse it. `seat` is who sent it, and undefined for the host and for a deadline. */
  plan(game: Game<Data>, move: Action | Move, random: () => number, seat?: number): readonly Action[];
  /**
   * Whether a seat may make a move. True allows it even out of turn. False, or a note that says
   * why, refuses it. Undefined allows it only on the seat's own turn.
   */
  mayAct?(view: GameView<Data>, seat: number, move: Action | Move): boolean | Note | undefined;
  /** The move that the session makes when time runs out, if any. */
  deadline?(view: GameView<Data>): Deadline<Offered<Move>> | undefined;
  /**
   * The controls for a seat's phone or, with no `seat`, for the host's screen and the projector.
   */
  controls?(view: GameView<Data>, seat?: number): Controls<Offered<Move>>;
  /**
   * How many milliseconds the audience goes on seeing `before` after a move. `spinTime` is the
   * session's option of that name.
   */
  suspense?(before: GameView<Data>, after: GameView<Data>, spinTime?: number): number;
  /** A computer player's move. Return undefined to use the standard strategy, or null to wait. */
  chooseMove?(
    view: GameView<Data>,
    seat: number,
    mind: ComputerMind,
  ): Action | Offered<Move> | null | undefined;
}
