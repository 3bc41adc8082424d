import type { Cause } from "./events";
import { eventsOf, stepsOf, type Game } from "./game";
import { puzzleOf, stepOf } from "./state";
import { told } from "./telling";
import { playersOf, summarise, type EventSummary, type GameView } from "./view";

/** One event as a log tells it, with the names and scores after its step. */
export interface LogEntry {
  event: EventSummary;
  /** The event as it is told to players. Missing if it is only a variant's bookkeeping. */
  told?: EventSummary;
  /** The move that caused its step. */
  move?: Cause;
  players: GameView["players"];
  /** The round's number, from 1. It is 0 before the first round. */
  round: number;
  /** Present when the event starts a round. */
  clue?: string;
  /** Present when the event ends a round. */
  answer?: string;
  /** The text of a wrong solve, if it was typed. */
  typed?: string;
}

/** The game so far, oldest first. It never holds the running round's answer. */
export function gameLog(game: Game): LogEntry[] {
  return stepsOf(game).flatMap((end) => {
    const states = stepOf(end);
    const step = eventsOf(states).map(summarise);
    const players = playersOf(end);
    return states.flatMap((state, index): LogEntry | [] => {
      const { event } = state;
      if (!event || ["dataSet", "secretSet", "tilesRevealed", "pointsSet"].includes(event.type)) return [];
      return {
        event: step[index]!,
        told: told(step[index]!, step, end.cause, players),
        ...(end.cause && { move: { ...end.cause } }),
        players,
        round: state.round?.number ?? 0,
        ...(event.type === "roundStarted" && { clue: event.puzzle.clue }),
        ...((event.type === "solved" || event.type === "roundSkipped") && { answer: puzzleOf(state)!.text }),
        ...(event.type === "solveMissed" && event.text && { typed: event.text }),
      };
    });
  });
}

const marks: Partial<Record<EventSummary["type"], string>> = {
  letterFound: "🟩",
  letterMissed: "⬛",
  letterRepeated: "⬛",
  solveMissed: "🟥",
  solved: "⭐",
};

/** A line of marks for each round, which gives no letter away. */
export function shareGrid(game: Game): string {
  const rounds: string[] = [];
  for (const { event, round } of gameLog(game))
    rounds[round] = (rounds[round] ?? "") + (marks[event.type] ?? "");
  return rounds
    .slice(1)
    .map((line) => line || "➖")
    .join("\n");
}
