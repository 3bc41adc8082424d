import { type Game, gameEvents, gameLog, type Puzzle, viewGame } from "../../index";

/** How one player did on one puzzle. `points` is there if they had it. */
export interface RaceResult {
  points?: number;
  /** What they typed that was wrong. */
  wrong: string[];
  /** They did not answer, and were not there for all of it or it was cut short. That is no miss. */
  isAbsent?: true;
}

/** Each puzzle of a race that is over, with a result for each player. One that was cut short is there if anybody answered it. */
export function raceReport(game: Game): { puzzle: Puzzle; solved: number; results: RaceResult[] }[] {
  const { outcomes, players } = viewGame(game);
  if (!outcomes) return [];
  const puzzles = gameEvents(game).flatMap((event) =>
    event.type === "roundStarted" ? { ...event.puzzle } : [],
  );
  const report = puzzles.map((puzzle) => ({
    puzzle,
    solved: 0,
    results: players.map((): RaceResult => ({ wrong: [] })),
  }));
  const present = puzzles.map((): boolean[] => []);
  for (const { event, move, round, typed, answer, players: then } of gameLog(game)) {
    const isThere = (player: number): boolean => then[player]!.active !== false;
    if (event.type === "roundStarted") present[round - 1] = then.map((_, player) => isThere(player));
    if (answer) present[round - 1] = present[round - 1]!.map((was, player) => was && isThere(player));
    const row = report[round - 1];
    const result = move?.type === "solve" ? row?.results[move.seat ?? -1] : undefined;
    if (typed) result?.wrong.push(typed);
    if (!result || event.type !== "scoreAdjusted") continue;
    result.points = event.points;
    row!.solved++;
  }
  for (const [round, { results }] of report.entries())
    for (const [player, result] of results.entries())
      if (
        result.points === undefined &&
        result.wrong.length === 0 &&
        !(round < outcomes.length && present[round]![player])
      )
        result.isAbsent = true;
  return report.filter(
    ({ results }, round) => round < outcomes.length || results.some(({ isAbsent }) => !isAbsent),
  );
}

/** Up to five puzzles that somebody missed, those that the smallest share solved first. */
export function hardestPuzzles(report: ReturnType<typeof raceReport>): Puzzle[] {
  const missed = report
    .map(({ puzzle, solved, results }) => ({
      puzzle,
      share: solved / results.filter(({ isAbsent }) => !isAbsent).length,
    }))
    .filter(({ share }) => share < 1)
    .sort((a, b) => a.share - b.share);
  return missed.slice(0, 5).map(({ puzzle }) => puzzle);
}
