import type { Puzzle } from "../../board/playable";
import type { GameEvent, RoundStarted } from "./events";

export type Phase = "scores" | "round" | "over";

export interface Round {
  readonly start: RoundStarted;
  /** The letter that reveals each tile, in reading order. Other tiles stand as they are. */
  readonly letters: string;
}

/** The game after an event. Every state has every field, which keeps them one shape for the JIT. */
export interface State {
  readonly event: GameEvent | undefined;
  readonly phase: Phase;
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly current: number;
  /** The running round, else the one before. */
  readonly round: Round | undefined;
  readonly used: string;
}

export function initialState(names: readonly string[]): State {
  return {
    event: undefined,
    phase: "scores",
    names,
    scores: names.map(() => 0),
    current: 0,
    round: undefined,
    used: "",
  };
}

export function puzzleOf(state: State): Puzzle | undefined {
  return state.round && { ...state.round.start.puzzle };
}

function openRound(start: RoundStarted): Round {
  let letters = "";
  for (const row of start.tiles) for (const tile of row) if (tile) letters += start.folds[tile] ?? tile;
  return { start, letters };
}

function addPoints(
  scores: readonly number[],
  { player, points }: { player: number; points: number },
): readonly number[] {
  if (points === 0) return scores;
  const added = scores.slice();
  added[player]! += points;
  return added;
}

/** Folds an event into the state. It consults no rule, so a saved game replays the same for ever. */
export function evolve(state: State, event: GameEvent): State {
  let { phase, names, scores, current, round, used } = state;
  switch (event.type) {
    case "roundStarted":
      phase = "round";
      round = openRound(event);
      used = "";
      current = event.player;
      break;
    case "letterFound":
    case "letterMissed":
      used += event.letter;
      scores = addPoints(scores, event);
      current = event.next;
      break;
    case "letterRepeated":
    case "solveMissed":
    case "turnPassed":
      scores = addPoints(scores, event);
      current = event.next;
      break;
    case "solved":
    case "roundSkipped":
      phase = "scores";
      scores = addPoints(scores, event);
      current = event.next;
      break;
    case "scoreAdjusted":
      scores = addPoints(scores, event);
      break;
    case "playerRenamed":
      names = names.with(event.player, event.name);
      break;
    case "gameEnded":
      phase = "over";
      break;
    default:
      event satisfies never;
  }
  return { event, phase, names, scores, current, round, used };
}
