import type { Action } from "./events";
import type { Game } from "./game";
import type { Rules } from "./rules";

/** Other rules for the game. It turns a move into the engine's own actions, so it needs no events, undo or save of its own. */
export interface Variant<Move = never> {
  /** Stored with a show, which never resumes under another variant. */
  name: string;
  rules?: Partial<Rules>;
  /** Throws a `GameError` to refuse the move. */
  plan(game: Game, move: Action | Move, random: () => number): readonly Action[];
}
