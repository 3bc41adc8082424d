import type { Puzzle } from "../../board/playable";
import type { Tries } from "../../daily/tries";
import { invalidSetup, wrongPhase } from "../../history/error";
import type { Diagnostic } from "../../lists/diagnostics";
import type { World } from "../../session/program";
import { copyOf } from "../../type-guards";
import { timelineOf } from "../game/game";
import { nameOf } from "../game/players";
import type { Deadline } from "../game/variant";
import type { Clock } from "./clock";
import { type LoadedSet, playablePart, type PlayableSet } from "./loaded-set";
import type { Match } from "./match";
import type { SessionOptions } from "./options";
import type { DefaultList, Hold, SessionNotice, Spin } from "./protocol";
import type { Results } from "./results";
import { identify, type Player } from "./roster";
import { resolveSettings, type Settings, type SettingsLayers } from "./settings";
import type { FoundShow } from "./show-formats";
import type { AnyVariant } from "./variant-calls";

/** The wait for a deadline. */
interface Wait {
  /** The deadline's key, prefixed with the game's id and the round number. */
  readonly key: string;
  readonly deadline: Deadline;
  readonly clock: Clock;
  readonly isSpent?: boolean;
}

/** A session's state. */
export interface Show {
  readonly given: Pick<SessionOptions, "spinTime" | "computerDelay" | "keepClockRunning" | "locked"> & {
    variantName: string;
    canSeatComputers: boolean;
    hasOnEvent: boolean;
  };
  /** The screen to show while there is no game. */
  readonly screen: "loading" | "setup" | "players";
  readonly settings: SettingsLayers;
  /** The settings' names, with their ids. */
  readonly roster: readonly Player[];
  readonly isLocked: boolean;
  /** The settings came from a link or a packed page, so the `locked` option does not discard them. */
  readonly isHandout?: boolean;
  readonly notice?: SessionNotice;

  readonly set?: LoadedSet;
  /** Whether the host chose `set` over the default. */
  readonly isChosen: boolean;
  /** The list on the shelf that a chosen set was read from. */
  readonly source?: { id: string; fingerprint: number };
  /** The errors and warnings from loading the host's last choice of list. */
  readonly diagnostics?: readonly Diagnostic[];
  readonly defaultSet?: LoadedSet;
  /** The last default set that was seen, even before a reload: a different one replaces the host's choice. */
  readonly defaultId?: string;
  /** The program's list. `request` is the load in progress, and `date` is the day that was last loaded. */
  readonly defaultList: {
    request?: object;
    diagnostics: readonly Diagnostic[];
    ofDay?: (date: string) => DefaultList;
    date?: string;
  };
  /** What a reset cleared, while that can be undone. */
  readonly cleared?: readonly Puzzle[];

  /** `played`, `tries` and `results` are as last read from storage. */
  readonly played: ReadonlySet<string>;
  readonly tries: Tries;
  readonly results: Results;
  /** The set for which `played`, `tries` and `results` were read. */
  readonly readFor?: { set: PlayableSet | undefined };
  /** The chosen list may have been edited since it was read. */
  readonly isListStale?: boolean;
  readonly isStoreRead: boolean;
  /** Something was asked for that is worth saving. Merely opening a page writes nothing. */
  readonly isTouched?: boolean;
  /** Stored shows to resume later: they were read after this game began, or their variant is missing. */
  readonly earlier: readonly FoundShow[];

  readonly match?: Match;
  /** When this session started or resumed the game. */
  readonly matchSince?: number;
  /** The variant of the running game, or else of the next one. */
  readonly variant?: AnyVariant;
  /** A variant that could not be loaded, and why. */
  readonly missingVariant?: { name: string; problem: string };
  /** The day of the game that was closed last. */
  readonly lastDay?: number;
  readonly revision: number;
  /** The revision at the start of the round, or at the last undo or redo. Older commands are stale. */
  readonly freshFrom: number;
  /** Two revisions of the same game, before and after a restart. Any between them were never stored. */
  readonly restart?: { from: number; to: number };
  /** The game's step count before its last move. Undefined after undo, redo and resuming. */
  readonly movedFrom?: number;
  /** The ids of the latest commands, so that one that is sent twice runs once. */
  readonly counted: readonly string[];

  readonly isWatched: boolean;
  readonly isClosed?: boolean;
  readonly holds: readonly Hold[];
  readonly clock: Clock;
  readonly wait?: Wait;
  /** The elapsed time of earlier deadlines, so that an undo can continue from it. */
  readonly pastWaits: readonly (readonly [key: string, elapsed: number])[];
  readonly spin?: Spin & { endsAt: number };
  /** When each computer will think. Missing while they are held. */
  readonly turns?: readonly { seat: number; level: 1 | 2 | 3; at: number; isAsked?: boolean }[];
}

/** The settings in force. A running game keeps the rules, rounds and mode that it started with. */
export function settingsOf({ settings, variant, match }: Show): Settings {
  if (!match)
    return {
      ...resolveSettings(settings, variant?.rules),
      ...(variant?.rounds && { rounds: variant.rounds }),
    };
  const { hostless, rounds, day } = match;
  const own = { hostless, rounds, daily: day !== undefined };
  const resolved = resolveSettings({ ...settings, chosen: { ...settings.chosen, ...own } });
  return { ...resolved, rules: copyOf(timelineOf(match.game).rules) };
}

export function withSettings(show: Show, settings: SettingsLayers, { newId }: Pick<World, "newId">): Show {
  const players = settings.chosen.players ?? settings.defaults.players ?? [];
  return { ...show, settings, roster: identify(show.roster, players, newId) };
}

/** The player names that the program gave, as one key. Each visitor has their own game, tries and streak. */
export const visitorOf = ({ settings }: Pick<Show, "settings">): string =>
  settings.defaults.players?.map(nameOf).join() ?? "";

export function playableSet(show: Show): PlayableSet | undefined {
  const { board } = show.match ? timelineOf(show.match.game).rules : settingsOf(show).rules;
  return show.set && playablePart(show.set, board);
}

export function loadedSet(show: Show): PlayableSet {
  const set = playableSet(show);
  if (!set) throw invalidSetup("No puzzle set is loaded.");
  return set;
}

export function runningMatch({ match }: Show): Match {
  if (!match) throw wrongPhase("No game is running. Start one first.");
  return match;
}

export function refuseDuringGame({ match }: Show): void {
  if (match) throw wrongPhase("A game is running. End it and close it first.");
}

/** The show with all that it knows from storage marked to be read again. */
export const toReadAgain = (show: Show): Show => ({
  ...show,
  isListStale: true,
  readFor: undefined,
  missingVariant: undefined,
});
