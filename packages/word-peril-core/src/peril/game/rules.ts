import { boardRule, defaultBoard, isBoard, type Board } from "../../board/board";
import { givenRules } from "../../given-rules";
import { invalidSetup } from "../../history/error";
import { limits } from "../../limits";
import { isWhole } from "../../type-guards";

/** The board's size and what each move is worth. Penalties are positive. */
export interface Rules {
  board: Board;
  consonantPoints: number;
  vowelPoints: number;
  missPenalty: number;
  solvePoints: number;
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
      if (!isWhole(value, 0, limits.points))
        throw invalidSetup(`${name} must be a whole number from 0 to ${limits.points}.`);
      rules[name as keyof Points] = value;
    }
  }
  return rules;
}
