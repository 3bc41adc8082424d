// What is kept of a game that has ended.
import { defaultClue } from "../../board/default-clue";
import type { Puzzle } from "../../board/playable";
import { type Result, resultItem, type ResultItem } from "../../results/result";
import { timelineOf } from "../game/game";
import { roundReport } from "../game/round-report";
import { saveGame } from "../game/save";
import { elapsedAt } from "./clock";
import { viewOf } from "./match";
import type { SessionSnapshot } from "./protocol";
import type { ResultsChange } from "./results";
import { settingsOf, type Show } from "./state";

/** The key of the personal best for this set, variant and length. Only a solo game with no host has one. */
function contestOf({ match, set }: Show): string | undefined {
  const isAlone = match?.hostless && timelineOf(match.game).now.names.length === 1;
  return isAlone ? JSON.stringify([set?.title, match.variantName, match.rounds]) : undefined;
}

export function bestOf(show: Show): SessionSnapshot["best"] {
  const best = show.results.bests[contestOf(show) ?? ""];
  return best && { score: best.score, isNew: best.id === show.match!.id };
}

/** A game that is ended again, after an undo, replaces its first result. */
export function resultOf(show: Show, endedAt: number, isPractice?: boolean): ResultsChange {
  const { id, game, day } = show.match!;
  const title = settingsOf(show).eventTitle || (show.set?.title ?? "");
  const contest = !isPractice && contestOf(show);
  return {
    games: [{ id, endedAt, title, day, saved: saveGame(game), ...(isPractice && { isPractice }) }],
    bests: contest ? { [contest]: { score: timelineOf(game).now.scores[0]!, id, day } } : {},
    deleted: [],
  };
}

// A few missed letters are normal play. More than this suggests that the player did not know the word.
const fairMisses = 5;

/** The loader gives the clue PHRASE to a puzzle that has none. */
const namedPuzzle = ({ clue, text }: Puzzle): Pick<ResultItem, "clue" | "answer"> => ({
  clue: clue === defaultClue ? undefined : clue,
  answer: text,
});

/** A result for each player of the running game. */
export function resultsOf({ match, set, clock, matchSince = 0 }: Show, now: number): Result[] {
  if (!match) return [];
  const [{ players, phase }, rounds, time] = [
    viewOf(match.game),
    roundReport(match.game),
    match.endedAt ?? now,
  ];
  return players.map(({ id, name, score }, player) => ({
    version: 1,
    id: `${match.id}-${player}`,
    game: "peril",
    list: { id: set?.id ?? "", title: set?.title ?? "" },
    player: { id, name },
    time,
    // The game's clock survives a reload but may be off, so take the longer of the two times.
    seconds: Math.round(Math.max(elapsedAt(clock, now), time - matchSince) / 1000),
    score,
    isFinished: phase === "over",
    items: rounds.map(({ puzzle, results }) => {
      const { points, wrong, isAbsent, missedLetters = 0 } = results[player]!;
      return resultItem(namedPuzzle(puzzle), {
        isAnswered: points !== undefined,
        wrong,
        isAbsent,
        hasSlipped: missedLetters > fairMisses,
      });
    }),
  }));
}
