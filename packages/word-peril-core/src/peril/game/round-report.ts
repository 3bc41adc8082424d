import type { Puzzle } from "../../board/playable";
import { type Game, gameEvents, timelineOf } from "./game";
import { gameLog } from "./log";

/** How one player did on one puzzle. `points` is present only if they solved it. */
export interface RoundResult {
  points?: number;
  /** Their wrong solves. A spoken one is an empty string. */
  wrong: string[];
  /** How many letters they guessed that were not in the puzzle, if any. */
  missedLetters?: number;
  /** They gave no answer, and missed part of the round or it did not end. This is not a miss. */
  isAbsent?: true;
}

/**
 * Each puzzle so far, with a result for each player. An unfinished one is included only if somebody
 * answered it.
 */
export function roundReport(game: Game): { puzzle: Puzzle; solved: number; results: RoundResult[] }[] {
  const puzzles = gameEvents(game).flatMap((event) =>
    event.type === "roundStarted" ? { ...event.puzzle } : [],
  );
  const rounds = puzzles.map((puzzle) => ({
    puzzle,
    results: timelineOf(game).now.names.map((): RoundResult => ({ wrong: [] })),
    present: [] as boolean[],
    hasEnded: false,
  }));
  for (const { event, move, round: number, typed = "", answer, players } of gameLog(game)) {
    const round = rounds[number - 1];
    if (!round) continue;
    const isThere = (player: number): boolean => players[player]!.active !== false;
    if (event.type === "roundStarted") round.present = players.map((_, player) => isThere(player));
    if (answer) round.present = round.present.map((was, player) => was && isThere(player));
    round.hasEnded ||= answer !== undefined;
    const result = round.results[event.player ?? -1];
    if (event.type === "solveMissed") result!.wrong.push(typed);
    if (event.type === "letterMissed") result!.missedLetters = (result!.missedLetters ?? 0) + 1;
    // When everybody plays at once, a right answer is a score change and does not end the round.
    const isPaid =
      event.type === "scoreAdjusted" &&
      move?.type === "solve" &&
      move.seat === event.player &&
      event.points >= 0;
    if (event.type === "solved" || isPaid) result!.points ??= event.points;
  }
  return rounds.flatMap(({ puzzle, results, present, hasEnded }) => {
    for (const [player, result] of results.entries())
      if (result.points === undefined && result.wrong.length === 0 && !(hasEnded && present[player]))
        result.isAbsent = true;
    const solved = results.filter(({ points }) => points !== undefined).length;
    return hasEnded || results.some(({ isAbsent }) => !isAbsent) ? { puzzle, solved, results } : [];
  });
}
