import type { Game } from "../game/game";
import { viewGame, type GameView } from "../game/view";
import { roundsLeft } from "./answers";
import { secondsLeft } from "./clock";
import type { PlayedPuzzles } from "./played";
import type { SessionSnapshot } from "./protocol";
import { playableSet, puzzlesLeft, settingsOf, type Show } from "./state";

const views = new WeakMap<Game, GameView>();

/** One view for each game, so that a change of view means a change of game. */
function viewOf(game: Game): GameView {
  if (!views.has(game)) views.set(game, viewGame(game));
  return views.get(game)!;
}

export function snapshotOf(
  show: Show,
  played: PlayedPuzzles,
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
      total: roundsLeft(set, []),
      left: puzzlesLeft(show, played),
      chosen: show.isChosen,
      ...(set.diagnostics.length > 0 && { diagnostics: set.diagnostics }),
    },
    settings,
    revision: show.revision,
    ...(show.variant && { variant: show.variant.name }),
    ...(show.match?.computers.length && { computerSeats: show.match.computers.map(({ player }) => player) }),
    view,
    clock: view && settings.minutes > 0 ? clock : undefined,
    notice: show.notice,
    canUndo: view ? view.canUndo : show.cleared !== undefined,
    canRedo: view?.canRedo ?? false,
  };
}
