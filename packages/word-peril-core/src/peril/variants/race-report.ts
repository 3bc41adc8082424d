import { type Game, gameLog, type Puzzle, viewGame } from "../../index";

/** How one player did on one puzzle. `points` is there if they had it. */
export interface RaceResult {
  points?: number;
  /** What they typed that was wrong. */
  wrong: string[];
}

/** Each finished puzzle of a race that is over, with a result for each player. */
export function raceReport(game: Game): { puzzle: Puzzle; solved: number; results: RaceResult[] }[] {
  const { outcomes = [], players } = viewGame(game);
  const report = outcomes.map(({ puzzle }) => ({
    puzzle,
    solved: 0,
    results: players.map((): RaceResult => ({ wrong: [] })),
  }));
  for (const { event, move, round, typed } of gameLog(game)) {
    const row = report[round - 1];
    const result = move?.type === "solve" ? row?.results[move.seat ?? -1] : undefined;
    if (typed) result?.wrong.push(typed);
    if (!result || event.type !== "scoreAdjusted") continue;
    result.points = event.points;
    row!.solved++;
  }
  return report;
}

/** Up to five puzzles that somebody missed, those that fewest solved first. */
export function hardestPuzzles(report: ReturnType<typeof raceReport>): Puzzle[] {
  const missed = report
    .filter(({ solved, results }) => solved < results.length)
    .sort((a, b) => a.solved - b.solved);
  return missed.slice(0, 5).map(({ puzzle }) => puzzle);
}
