import type { Puzzle } from "../../board/playable";
import type { Json } from "../../type-guards";
import type { Cause, GameEvent, RoundStarted, TilePlace } from "./events";
import type { Points } from "./rules";

/** Between rounds, in one, or ended. */
export type Phase = "scores" | "round" | "over";

export interface Round {
  readonly start: RoundStarted;
  /**
   * The letter that reveals each tile, in reading order. Tiles such as punctuation are unchanged.
   */
  readonly letters: string;
  /** From 1. */
  readonly number: number;
  /** Tiles that were revealed singly, and so show even if their letter has not been used. */
  readonly shown: readonly TilePlace[];
}

/** The game after an event. Every state has every field, which keeps them one shape for the JIT. */
export interface State {
  readonly event: GameEvent | undefined;
  readonly phase: Phase;
  readonly ids: readonly string[];
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly current: number;
  /** The running round, else the one before. */
  readonly round: Round | undefined;
  readonly used: string;
  /** The texts of this round's wrong solves. */
  readonly wrong: readonly string[];
  readonly data: Json | undefined;
  readonly secret: Json | undefined;
  readonly inactive: readonly number[];
  readonly points: Partial<Points> | undefined;
  /** How many steps of undo lead back to the start. */
  readonly depth: number;
  /** The states before this one in its step. */
  readonly within: readonly State[];
  readonly cause: Cause | undefined;
}

// A limit, so that actions and views do not get slower as a round goes on.
const wrongSolvesKept = 50;
const none: readonly never[] = [];

/**
 * Makes an id for a player who has none. It depends on their index and is not random, so a save
 * without ids opens the same each time.
 */
export function madeId(player: number, taken: readonly unknown[]): string {
  let id = `p${player + 1}`;
  while (taken.includes(id)) id += "+";
  return id;
}

export function initialState(ids: readonly string[], names: readonly string[]): State {
  return {
    event: undefined,
    phase: "scores",
    ids,
    names,
    scores: names.map(() => 0),
    current: 0,
    round: undefined,
    used: "",
    wrong: none,
    data: undefined,
    secret: undefined,
    inactive: none,
    points: undefined,
    depth: 0,
    within: none,
    cause: undefined,
  };
}

export function puzzleOf(state: State): Puzzle | undefined {
  return state.round && { ...state.round.start.puzzle };
}

function openRound(start: RoundStarted, number: number): Round {
  let letters = "";
  for (const row of start.tiles) for (const tile of row) if (tile) letters += start.folds[tile] ?? tile;
  return { start, letters, number, shown: none };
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
  let { phase, ids, names, scores, current, round, used, wrong, data, secret, inactive, points } = state;
  switch (event.type) {
    case "roundStarted":
      phase = "round";
      round = openRound(event, (round?.number ?? 0) + 1);
      used = "";
      wrong = none;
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
      if ("text" in event && event.text) wrong = [...wrong.slice(1 - wrongSolvesKept), event.text];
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
    case "lettersRevealed":
      used += event.letters.join("");
      break;
    case "turnSet":
      current = event.player;
      break;
    case "playerAdded":
      ids = [...ids, event.id ?? madeId(event.player, ids)];
      names = [...names, event.name];
      scores = [...scores, 0];
      break;
    case "dataSet":
      data = event.data;
      break;
    case "secretSet":
      secret = event.secret;
      break;
    case "tilesRevealed":
      round = { ...round!, shown: [...round!.shown, ...event.tiles] };
      break;
    case "activeSet":
      inactive = [
        ...inactive.filter((player) => player !== event.player),
        ...(event.active ? [] : [event.player]),
      ];
      current = event.next;
      break;
    case "pointsSet":
      points = event.rules;
      break;
    case "announced":
      break;
    default:
      event satisfies never;
  }
  return {
    event,
    phase,
    ids,
    names,
    scores,
    current,
    round,
    used,
    wrong,
    data,
    secret,
    inactive,
    points,
    depth: state.depth + 1,
    within: none,
    cause: undefined,
  };
}

/** Folds in several events as one step. `eventAt` gives each, from the state before it. */
export function evolveStep(
  state: State,
  count: number,
  eventAt: (state: State, index: number) => GameEvent,
  cause?: Cause,
): State {
  const states: State[] = [];
  for (let index = 0; index < count; index++) {
    const before = states.at(-1) ?? state;
    states.push(evolve(before, eventAt(before, index)));
  }
  return { ...states.pop()!, depth: state.depth + 1, within: states, cause };
}

export const stepOf = (state: State): State[] => [...state.within, state];

export const isShownAlone = ({ shown }: Round, row: number, column: number): boolean =>
  shown.some((tile) => tile.row === row && tile.column === column);
