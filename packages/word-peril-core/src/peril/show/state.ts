import type { Puzzle } from "../../board/playable";
import { limits } from "../../limits";
import type { Diagnostic } from "../../lists/diagnostics";
import { copyOf } from "../../type-guards";
import { timelineOf } from "../game/game";
import { keysOf, roundsLeft } from "./answers";
import type { Clock } from "./clock";
import { secondsLeft } from "./clock";
import { type LoadedSet, playablePart, type PlayableSet } from "./loaded-set";
import { type Match, phaseOf, roundsPlayed } from "./match";
import type { PlayedPuzzles } from "./played";
import type { SessionNotice } from "./protocol";
import { resolveSettings, type Settings, type SettingsLayers } from "./settings";
import type { FoundShow } from "./show-formats";
import type { AnyVariant } from "./variant-calls";

/** A session's state. */
export interface Show {
  /** The screen to show while there is no game. */
  readonly screen: "loading" | "setup" | "players";
  readonly settings: SettingsLayers;
  readonly set?: LoadedSet;
  /** Whether the host chose `set` over the default. */
  readonly isChosen: boolean;
  /** The list on the shelf that a chosen set was read from. */
  readonly source?: { id: string; fingerprint: number };
  /** What the reader said of the host's last choice. */
  readonly diagnostics?: readonly Diagnostic[];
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
  /** The host has paused it, and not a restart, so the computers wait too. */
  readonly isHeld: boolean;
  /** After an undo or a restart, deadlines wait until play goes on. */
  readonly isHalted: boolean;
  /** The revision at which the round began, or the game was last wound back or resumed. */
  readonly freshFrom: number;
  /** The step from which the game's last change played on. Undo, redo and resuming have none. */
  readonly movedFrom?: number;
  readonly notice?: SessionNotice;
}

export const noMatch = {
  match: undefined,
  clock: { elapsed: 0 },
  isPaused: false,
  isHeld: false,
  isHalted: false,
} as const;

/** During a game, those that it began with are that game's. */
export function settingsOf({ settings, variant, match }: Show): Settings {
  if (!match)
    return {
      ...resolveSettings(settings, variant?.rules),
      ...(variant?.rounds && { rounds: variant.rounds }),
    };
  const { hostless, rounds, day } = match;
  const own = { hostless, rounds, daily: day !== undefined };
  const resolved = resolveSettings({ ...settings, chosen: { ...settings.chosen, ...own } });
  return copyOf({ ...resolved, rules: timelineOf(match.game).rules });
}

export function playableSet(show: Show): PlayableSet | undefined {
  return show.set && playablePart(show.set, settingsOf(show).rules.board);
}

/** A daily game has only its day's. */
export function puzzlesInAll(show: Show, set: PlayableSet): number {
  const { daily, rounds } = settingsOf(show);
  return show.match?.ofDay?.length ?? Math.min(daily ? rounds : Infinity, roundsLeft(set, []));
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

export function isTimeShort(show: Show, played: PlayedPuzzles, now: number): boolean {
  const { minutes } = settingsOf(show);
  const isTimed = minutes > 0 && roundsPlayed(show.match!) > 0;
  return (
    isTimed && secondsLeft(show.clock, minutes, now) <= limits.shortTime && puzzlesLeft(show, played) > 0
  );
}
