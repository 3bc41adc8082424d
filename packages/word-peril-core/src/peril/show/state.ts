import type { Puzzle } from "../../board/playable";
import { timelineOf } from "../game/game";
import { completeRules } from "../game/rules";
import { keysOf, roundsLeft } from "./answers";
import type { Clock } from "./clock";
import { playablePart, type LoadedSet, type PlayableSet } from "./loaded-set";
import { phaseOf, roundsPlayed, type AnyVariant, type Match } from "./match";
import type { PlayedPuzzles } from "./played";
import type { SessionNotice } from "./protocol";
import { resolveSettings, type Settings, type SettingsLayers } from "./settings";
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
  /** Stored shows that wait: they were read only after this game had begun, or are of a variant that is not at hand. */
  readonly earlier: readonly FoundShow[];
  /** What a reset cleared, while that can be undone. */
  readonly cleared?: readonly Puzzle[];
  readonly match?: Match;
  /** The running game's, else the next one's. */
  readonly variant?: AnyVariant;
  readonly revision: number;
  readonly clock: Clock;
  readonly isPaused: boolean;
  readonly notice?: SessionNotice;
}

export const noMatch = { match: undefined, clock: { elapsed: 0 }, isPaused: false } as const;

/** During a game, the rules are that game's. */
export function settingsOf({ settings, variant, match }: Show): Settings {
  return match
    ? { ...resolveSettings(settings), rules: completeRules(timelineOf(match.game).rules) }
    : resolveSettings(settings, variant?.rules);
}

export function playableSet(show: Show): PlayableSet | undefined {
  return show.set && playablePart(show.set, settingsOf(show).rules.board);
}

export function puzzlesLeft(show: Show, played: PlayedPuzzles): number {
  const { match } = show;
  const set = playableSet(show);
  const unplayed = set ? roundsLeft(set, new Set([...played.known(set), ...keysOf(match?.drawn ?? [])])) : 0;
  return unplayed + (match ? Math.max(0, match.drawn.length - roundsPlayed(match)) : 0);
}

export function clockShouldRun({ match, isPaused, settings }: Show): boolean {
  const isLive = match !== undefined && phaseOf(match) !== "over" && match.drawn.length > 0;
  return isLive && !isPaused && resolveSettings(settings).minutes > 0;
}
