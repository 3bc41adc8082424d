// What is kept of a game that has ended.
import { timelineOf } from "../game/game";
import { saveGame } from "../game/save";
import type { SessionSnapshot } from "./protocol";
import type { ResultsChange } from "./results";
import { settingsOf, type Show } from "./state";

/** What one player alone is trying to beat, if that is who plays. */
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
