import type { Puzzle } from "../../board/playable";
import { timelineOf, type Game } from "../game/game";
import { viewGame, type GameView } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { secondsLeft, type Clock } from "./clock";
import { playablePart, type LoadedSet } from "./loaded-set";
import type { SessionNotice, SessionSnapshot } from "./protocol";
import { resolveSettings, type SettingsLayers } from "./settings";

/** A session's state. */
export interface Show {
  /** The screen to show while there is no game. */
  readonly screen: "loading" | "setup" | "players";
  readonly settings: SettingsLayers;
  readonly set?: LoadedSet;
  /** Whether the host chose `set` over the default. */
  readonly isChosen: boolean;
  readonly defaultSet?: LoadedSet;
  /** The last default set that was seen, even before a reload: a different one replaces the host's choice. */
  readonly defaultId?: string;
  readonly unplayed: number;
  /** What a reset cleared, while that can be undone. */
  readonly cleared?: readonly Puzzle[];
  readonly game?: Game;
  /** Every puzzle drawn for this game. Those past `rounds` were undone, and come next. */
  readonly drawn: readonly Puzzle[];
  readonly rounds: number;
  readonly clock: Clock;
  readonly isPaused: boolean;
  readonly notice?: SessionNotice;
}

export const noGame = {
  game: undefined,
  drawn: [],
  rounds: 0,
  clock: { elapsed: 0 },
  isPaused: false,
} as const;

export function playableSet({ set, game, settings }: Show): Puzzleset | undefined {
  return set && playablePart(set, (game ? timelineOf(game) : resolveSettings(settings)).rules.board);
}

export function puzzlesLeft({ unplayed, drawn, rounds }: Show): number {
  return unplayed + Math.max(0, drawn.length - rounds);
}

export function clockShouldRun({ game, drawn, isPaused, settings }: Show): boolean {
  const isLive = game !== undefined && timelineOf(game).now.phase !== "over";
  return isLive && drawn.length > 0 && !isPaused && resolveSettings(settings).minutes > 0;
}

const views = new WeakMap<Game, GameView>();

/** One view for each game, so that a change of view means a change of game. */
function viewOf(game: Game): GameView {
  if (!views.has(game)) views.set(game, viewGame(game));
  return views.get(game)!;
}

export function snapshotOf(show: Show, now: number): Omit<SessionSnapshot, "busy" | "storageProblem"> {
  const settings = resolveSettings(show.settings);
  const view = show.game && viewOf(show.game);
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
      total: set.puzzles.length,
      left: puzzlesLeft(show),
      chosen: show.isChosen,
    },
    settings,
    view,
    clock: view && settings.minutes > 0 ? clock : undefined,
    notice: show.notice,
    canUndo: view ? view.canUndo : show.cleared !== undefined,
    canRedo: view?.canRedo ?? false,
  };
}
