import { type Game, type Puzzle, roundReport, viewGame } from "../../index";

/** How one player did on one puzzle of a race. */
export type RaceResult = ReturnType<typeof roundReport>[number]["results"][number];

/** Each puzzle's results in a finished race. An unfinished puzzle is included if anybody answered it. */
export const raceReport = (game: Game): ReturnType<typeof roundReport> =>
  viewGame(game).phase === "over" ? roundReport(game) : [];

/** Up to five puzzles that somebody missed, the hardest first. */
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
