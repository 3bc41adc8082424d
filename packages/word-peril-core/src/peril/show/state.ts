import type { Puzzle } from "../../board/playable";
import { timelineOf, type Game } from "../game/game";
import { keysOf, roundsLeft } from "./answers";
import type { Clock } from "./clock";
import { playablePart, type LoadedSet, type PlayableSet } from "./loaded-set";
import type { PlayedPuzzles } from "./played";
import type { SessionNotice } from "./protocol";
import { resolveSettings, type SettingsLayers } from "./settings";
import type { FoundShow } from "./show-formats";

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
  /** Stored shows that were read only after this game had begun. The last comes back when it is closed. */
  readonly earlier: readonly FoundShow[];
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

export function playableSet({ set, game, settings }: Show): PlayableSet | undefined {
  return set && playablePart(set, (game ? timelineOf(game) : resolveSettings(settings)).rules.board);
}

export function puzzlesLeft(show: Show, played: PlayedPuzzles): number {
  const { drawn, rounds } = show;
  const set = playableSet(show);
  const unplayed = set ? roundsLeft(set, new Set([...played.known(set), ...keysOf(drawn)])) : 0;
  return unplayed + Math.max(0, drawn.length - rounds);
}

export function clockShouldRun({ game, drawn, isPaused, settings }: Show): boolean {
  const isLive = game !== undefined && timelineOf(game).now.phase !== "over";
  return isLive && drawn.length > 0 && !isPaused && resolveSettings(settings).minutes > 0;
}
