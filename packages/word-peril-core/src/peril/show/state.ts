import type { Puzzle } from "../../board/playable";
import { copyOf } from "../../type-guards";
import { timelineOf } from "../game/game";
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

/** During a game, those that it began with are that game's. */
export function settingsOf({ settings, variant, match }: Show): Settings {
  if (!match) return resolveSettings(settings, variant?.rules);
  const { hostless, rounds, day } = match;
  const own = { hostless, rounds, daily: day === undefined ? undefined : true };
  const resolved = resolveSettings({ ...settings, chosen: { ...settings.chosen, ...own } });
  return copyOf({ ...resolved, rules: timelineOf(match.game).rules });
}

export function playableSet(show: Show): PlayableSet | undefined {
  return show.set && playablePart(show.set, settingsOf(show).rules.board);
}

/** A daily game has only its day's. */
export function puzzlesInAll(show: Show, set: PlayableSet): number {
  const { daily, rounds = 0 } = settingsOf(show);
  return Math.min(daily ? rounds : Infinity, roundsLeft(set, []));
}

export function puzzlesLeft(show: Show, played: PlayedPuzzles): number {
  const { match } = show;
  const set = playableSet(show);
  if (set && settingsOf(show).daily) return puzzlesInAll(show, set) - (match ? roundsPlayed(match) : 0);
  const unplayed = set ? roundsLeft(set, new Set([...played.known(set), ...keysOf(match?.drawn ?? [])])) : 0;
  return unplayed + (match ? Math.max(0, match.drawn.length - roundsPlayed(match)) : 0);
}

/** Without a host, a used-up set begins afresh. */
export function canStart(show: Show, played: PlayedPuzzles): boolean {
  return settingsOf(show).hostless
    ? Boolean(playableSet(show)?.puzzles.length)
    : puzzlesLeft(show, played) > 0;
}

export function clockShouldRun(show: Show): boolean {
  const { match, isPaused } = show;
  const isLive = match !== undefined && phaseOf(match) !== "over" && match.drawn.length > 0;
  return isLive && !isPaused && settingsOf(show).minutes > 0;
}
