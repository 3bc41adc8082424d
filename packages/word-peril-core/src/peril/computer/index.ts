import { invalidSetup, wrongPhase } from "../../history/error";
import { isObject, isWhole } from "../../type-guards";
import type { Action } from "../game/events";
import type { ComputerMind, Variant } from "../game/variant";
import type { GameView } from "../game/view";
import { computerMoves } from "../variants/computer-moves";
import { standardMove } from "./thinking";

/** How well a computer plays, what with, and for whom. */
export interface ComputerOptions extends ComputerMind {
  /** The seat that it plays for. The default is the player whose turn it is. */
  seat?: number;
  /** Its `chooseMove` is asked first. A session passes its own. */
  variant?: Pick<Variant<{ type: string }>, "chooseMove">;
}

type Move = Action | { type: "spin" } | { type: "buzz" };

/** A computer player's move in the running round. It sees only the view, so it cannot cheat. Out of turn, or against the clock, it may have none yet. */
export function chooseMove(
  view: GameView,
  { seat = view.currentPlayer, variant, ...mind }: ComputerOptions,
): Move | undefined {
  if (!view.round) throw wrongPhase("A computer moves only in a round.");
  if (!isWhole(mind.level, 1, 3)) throw invalidSetup("level must be 1, 2 or 3.");
  // A built-in variant puts its name in `view.data`. So its moves can be found when no `variant` is
  // given, or when another variant wraps it.
  const builtIn =
    isObject(view.data) && Object.hasOwn(computerMoves, String(view.data.variant))
      ? computerMoves[view.data.variant as keyof typeof computerMoves]
      : undefined;
  for (const choose of [variant?.chooseMove, builtIn]) {
    const move = choose?.(view as never, seat, mind);
    if (move !== undefined) return (move as Move | null) ?? undefined;
  }
  return seat === view.currentPlayer ? standardMove(view.round, mind) : undefined;
}

// These are added because a word-game list often has no words under three letters.
const shortWords = "a i am an as at be by do go he if in is it me my no of oh on or so to up us we".split(
  " ",
);

/** A session's `chooseMove` that knows English words, and uses them wherever the alphabet is A to Z. */
export function knowingEnglish(
  given: readonly string[],
): (view: GameView, options: Omit<ComputerOptions, "words">) => ReturnType<typeof chooseMove> {
  const words = [...shortWords, ...given];
  return (view, options) => {
    const { vowels, consonants } = view.round!.alphabet;
    return chooseMove(view, {
      ...options,
      words: /^[A-Z]{26}$/.test([...vowels, ...consonants].join("")) ? words : undefined,
    });
  };
}
