import { timelineOf, undo, type Game } from "../game/game";
import { viewGame, type GameView } from "../game/view";
import { secondsLeft } from "./clock";
import { roundsPlayed } from "./match";
import type { Surroundings } from "./options";
import type { SessionSnapshot } from "./protocol";
import { playableSet, puzzlesInAll, puzzlesLeft, settingsOf, type Show } from "./state";

const views = new WeakMap<Game, GameView>();

/** One view for each game, so that a change of view means a change of game. */
function viewOf(game: Game): GameView {
  if (!views.has(game)) views.set(game, viewGame(game));
  return views.get(game)!;
}

function missedLetters(game: Game): string[] {
  const { round, used } = timelineOf(game).now;
  const { tiles, folds } = round!.start;
  return [...used].filter((letter) => !tiles.flat().some((tile) => tile && (folds[tile] ?? tile) === letter));
}

export function snapshotOf(
  show: Show,
  { played, results }: Surroundings,
  now: number,
): Omit<SessionSnapshot, "busy" | "storageProblem"> {
  const settings = settingsOf(show);
  const view = show.match && viewOf(show.match.game);
  const set = show.screen === "loading" ? undefined : playableSet(show);
  const clock = {
    secondsLeft: secondsLeft(show.clock, settings.minutes, now),
    running: show.clock.since !== undefined,
    paused: show.isPaused,
  };
  return {
    screen: view ? (view.phase === "over" ? "results" : view.phase) : show.screen,
    set: set && {
      title: set.title,
      total: puzzlesInAll(show, set),
      left: puzzlesLeft(show, played),
      chosen: show.isChosen,
      ...(set.diagnostics.length > 0 && { diagnostics: set.diagnostics }),
    },
    settings,
    revision: show.revision,
    ...(show.variant && { variant: show.variant.name }),
    ...(show.match?.computers.length && { computerSeats: show.match.computers.map(({ player }) => player) }),
    ...(show.match && { round: roundsPlayed(show.match), day: show.match.day }),
    ...(view?.phase === "over" && {
      best: results?.bestOf(show),
      finalPuzzle: viewOf(undo(show.match!.game)).lastPuzzle,
    }),
    ...(view?.round && { missedLetters: missedLetters(show.match!.game) }),
    view,
    clock: view && settings.minutes > 0 ? clock : undefined,
    notice: show.notice,
    canUndo: view ? view.canUndo : show.cleared !== undefined,
    canRedo: view?.canRedo ?? false,
  };
}
