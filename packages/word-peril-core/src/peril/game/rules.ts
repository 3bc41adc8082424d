import { boardRule, defaultBoard, isBoard, type Board } from "../../board/board";
import { givenRules } from "../../given-rules";
import { invalidSetup } from "../../history/error";
import { gameLimits } from "../../game-limits";
import { isWhole } from "../../type-guards";

/** The board's size and what each move is worth. Penalties are positive. */
export interface Rules {
  /** The default is 4 rows of 14 tiles. Text takes the fewest rows, as near the middle as it fits. */
  board: Board;
  /** For each tile found. The default is 50. */
  consonantPoints: number;
  /** For each tile found. The default is 0. */
  vowelPoints: number;
  /** For a letter that is not there. The default is 50. */
  missPenalty: number;
  /** The default is 300. */
  solvePoints: number;
  /** The default is 200. */
  wrongSolvePenalty: number;
}

/** What each move is worth. */
export type Points = Omit<Rules, "board">;

/** The rules that a game has unless it is given others. */
export const defaultRules: Rules = Object.freeze({
  board: defaultBoard,
  consonantPoints: 50,
  vowelPoints: 0,
  missPenalty: 50,
  solvePoints: 300,
  wrongSolvePenalty: 200,
});

/** Checks some rules and fills in the rest, as a copy. */
export function completeRules(given: unknown = {}): Rules {
  const rules = { ...defaultRules };
  for (const [name, value] of givenRules(given, rules)) {
    if (name === "board") {
      if (!isBoard(value)) throw invalidSetup(boardRule);
      rules.board = { rows: value.rows, columns: value.columns };
      if (value.rowWidths) rules.board.rowWidths = [...value.rowWidths];
    } else {
      if (!isWhole(value, 0, gameLimits.points))
        throw invalidSetup(`${name} must be a whole number from 0 to ${gameLimits.points}.`);
      rules[name as keyof Points] = value;
    }
  }
  return rules;
}
