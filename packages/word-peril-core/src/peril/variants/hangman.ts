import { applyAction, GameError, note, viewGame, type Action, type Variant } from "../../index";
import { aboutVariants } from "./about";
import { announce, ownData } from "./parts";

/** What can be changed about hangman. */
export interface HangmanOptions {
  /** The lives in each round. The default is 6. */
  lives?: number;
}

/** Hangman's `view.data`, from the first round on. */
export type HangmanData = { variant: "hangman"; lives: number; livesAtStart: number };

/** The players share some lives, and a miss costs one instead of points. */
export function hangman({ lives: livesAtStart = 6 }: HangmanOptions = {}): Variant<never, HangmanData> {
  if (!Number.isSafeInteger(livesAtStart) || livesAtStart < 1)
    throw new GameError("invalid-setup", "lives must be a whole number, from 1.");
  const setLives = (lives: number): Action => ({
    type: "setData",
    data: { variant: "hangman", lives, livesAtStart } satisfies HangmanData,
  });
  return {
    name: "hangman",
    about: {
      ...aboutVariants.hangman,
      rules: note(
        "hangman/rules",
        "Balloons to share in each round: {lives}. A missed letter or a wrong solve lets one go.\nA consonant earns {consonantPoints} points for each tile, and a solve {solvePoints}.\nA full board solves itself. With no balloon left, the answer shows.",
        { lives: livesAtStart },
      ),
    },
    rules: { missPenalty: 0, wrongSolvePenalty: 0 },
    plan(game, move) {
      const view = viewGame(applyAction(game, move));
      const { last, round } = view;
      if (move.type === "setData") throw new GameError("not-allowed", "Hangman keeps its own data.");
      if (move.type === "startRound") return [move, setLives(livesAtStart)];
      if (last!.type === "letterMissed" || last!.type === "solveMissed") {
        const lives = (ownData(view, "hangman")?.lives ?? livesAtStart) - 1;
        // The miss has passed the turn and `skipRound` passes it again, so give it back first.
        const end: Action[] = [{ type: "setTurn", player: last!.player! }, { type: "skipRound" }];
        const left =
          lives > 1
            ? note("hangman/lives", "{lives} lives left.", { lives })
            : lives
              ? note("hangman/life", "1 life left.")
              : note("hangman/none", "The last balloon has flown.");
        return [move, announce(left), setLives(lives), ...(lives > 0 ? [] : end)];
      }
      const isFull = round?.tiles.flat().every(({ kind }) => kind !== "hidden");
      return isFull ? [move, { type: "judgeSolve", correct: true }] : [move];
    },
    controls: () => ({ title: note("hangman", "Hangman") }),
  };
}
