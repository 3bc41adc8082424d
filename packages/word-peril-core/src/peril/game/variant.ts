import type { Note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Action } from "./events";
import type { Game } from "./game";
import type { Rules } from "./rules";
import type { GameView } from "./view";

/** What a screen offers and says. What is left out stays as usual. */
export interface Controls<Move = { type: string }> {
  /** The kind of round. */
  title?: string;
  /** What comes next. */
  prompt?: string;
  /** False takes the letters away. A solve is then typed into a field. */
  letters?: boolean;
  /** The letters that may be named now, where that is not all of them. */
  onlyLetters?: readonly string[];
  /** False takes Solve away. */
  solve?: boolean;
  /** False takes Pass away. */
  pass?: boolean;
  /** Buttons of your own, each of which sends its `move`. `key` is a digit or `Space`. */
  buttons?: readonly { label: string; move: Action | Move; key?: string; disabled?: boolean }[];
  /** The screen does not say what the last move did. */
  quiet?: boolean;
  /** A text above that is the `message` of one of these can be translated. */
  notes?: readonly Note[];
}

/** The session makes `move` after `after` milliseconds. The wait begins again only when `key` changes. */
export interface Deadline<Move = { type: string }> {
  key: string | number;
  after: number;
  move: Action | Move;
  /** No screen counts it down. */
  quiet?: boolean;
}

// So that a plain `Variant` can hold any variant.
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
  /** Turns a move into actions, or throws a `GameError` to refuse it. `seat` is who sent it, and undefined for the host and for a deadline. */
  plan(game: Game<Data>, move: Action | Move, random: () => number, seat?: number): readonly Action[];
  /** True: at any time, whoever is at play. False: refused. Undefined: only on the seat's own turn. */
  mayAct?(view: GameView<Data>, seat: number, move: Action | Move): boolean | undefined;
  /** The move that the session makes when time runs out, if any. */
  deadline?(view: GameView<Data>): Deadline<Offered<Move>> | undefined;
  /** For a seat's phone, or with no `seat` for the host's screen and the projector. */
  controls?(view: GameView<Data>, seat?: number): Controls<Offered<Move>>;
}
