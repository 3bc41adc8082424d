import { statesOf, type Game } from "./game";
import { puzzleOf } from "./state";
import { playersOf, summarise, type EventSummary } from "./view";

/** One event as a log tells it, with the names and scores after it. */
export interface LogEntry {
  event: EventSummary;
  players: readonly { name: string; score: number }[];
  /** From 1, and 0 before the first. */
  round: number;
  /** When a round starts. */
  clue?: string;
  /** When a round ends. */
  answer?: string;
  /** What a wrong solve said. */
  typed?: string;
}

/** The game so far, oldest first. It never holds the running round's answer. */
export function gameLog(game: Game): LogEntry[] {
  let round = 0;
  return statesOf(game).flatMap((state): LogEntry | [] => {
    const { event } = state;
    if (!event || event.type === "dataSet") return [];
    if (event.type === "roundStarted") round++;
    return {
      event: summarise(event),
      players: playersOf(state),
      round,
      ...(event.type === "roundStarted" && { clue: event.puzzle.clue }),
      ...((event.type === "solved" || event.type === "roundSkipped") && { answer: puzzleOf(state)!.text }),
      ...(event.type === "solveMissed" && event.text && { typed: event.text }),
    };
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
