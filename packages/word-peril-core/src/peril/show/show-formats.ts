import { isPuzzle } from "../../board/playable";
import type { RecordFormat } from "../../storage/record";
import { isListOf, isObject, isText, isWhole } from "../../type-guards";
import type { GameEvent } from "../game/events";
import { restoreGame, saveGame } from "../game/save";
import { isPuzzleset } from "../puzzleset/puzzleset";
import { takeSet, type LoadedSet } from "./loaded-set";
import type { Match } from "./match";
import { checkSettings, type SettingsLayers } from "./settings";

export interface SavedShow {
  /** The writer, then a count of its writes. */
  stamp: string;
  screen: "setup" | "players";
  settings: SettingsLayers;
  setId?: string;
  isChosen: boolean;
  defaultId?: string;
  match?: Match;
  revision: number;
  elapsed: number;
  isPaused: boolean;
  /** The stamps of the shows that wait behind this one. */
  earlier: readonly string[];
}

const isOptionalText = (value: unknown): value is string | undefined => value === undefined || isText(value);
const isCount = (value: unknown): value is number => isWhole(value);
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isComputerSeat = (value: unknown): value is Match["computers"][number] =>
  isObject(value) && isWhole(value.player) && isWhole(value.level, 1, 3);

/** The first release did not store these, and there each event was a step. */
function startsIn(saved: string): number[] {
  const { events } = JSON.parse(saved) as { events: GameEvent[] };
  return events.flatMap(({ type }, index) => (type === "roundStarted" ? index + 1 : []));
}

function readMatch(saved: string, data: Record<string, unknown>): Match | undefined {
  const game = restoreGame(saved);
  const {
    drawn,
    starts = startsIn(saved),
    rolls = {},
    computers = [],
    variantName,
    id,
    hostless,
    rounds,
    day,
  } = data;
  const kind = {
    id: isText(id) ? id : String(data.stamp),
    hostless: hostless === true || undefined,
    rounds: isWhole(rounds) ? rounds : undefined,
    day: isNumber(day) ? day : undefined,
  };
  const hasRolls = isObject(rolls) && Object.values(rolls).every((each) => isListOf(each, isNumber));
  return isListOf(drawn, isPuzzle) &&
    isListOf(starts, isCount) &&
    hasRolls &&
    isListOf(computers, isComputerSeat) &&
    isOptionalText(variantName)
    ? { game, drawn, starts, rolls: rolls as Match["rolls"], computers, variantName, ...kind }
    : undefined;
}

export const showFormat: RecordFormat<SavedShow | null> = {
  version: 2,
  empty: null,
  read(data) {
    const { stamp, screen, setId, isChosen, defaultId, game, elapsed, revision = 0, earlier = [] } = data;
    if (!isText(stamp) || (screen !== "setup" && screen !== "players") || typeof isChosen !== "boolean")
      return undefined;
    if (!isOptionalText(setId) || !isOptionalText(defaultId) || !isOptionalText(game)) return undefined;
    if (!isWhole(elapsed) || !isWhole(revision) || !isListOf(earlier, isText)) return undefined;
    const settings = { defaults: checkSettings(data.defaults), chosen: checkSettings(data.chosen) };
    const match = game === undefined ? undefined : readMatch(game, data);
    if (game !== undefined && !match) return undefined;
    return {
      stamp,
      screen,
      settings,
      setId,
      isChosen,
      defaultId,
      match,
      revision,
      elapsed,
      isPaused: data.isPaused === true,
      earlier,
    };
  },
  write(saved) {
    const { settings, match, ...rest } = saved!;
    // The first release would play such a show by the wrong rules, or lose a part of it.
    const isNew = [
      match?.variantName,
      match?.computers.length,
      match?.hostless,
      match?.rounds,
      rest.earlier.length,
    ].some(Boolean);
    return {
      version: isNew ? 2 : 1,
      ...rest,
      ...settings,
      drawn: [],
      ...match,
      game: match && saveGame(match.game),
    };
  },
};

// The set has a record of its own, so that a key press never writes 100,000 puzzles.
export const setFormat: RecordFormat<LoadedSet | null> = {
  version: 1,
  empty: null,
  isShared: true,
  read: (data) => (isText(data.id) && isPuzzleset(data) ? takeSet(data) : undefined),
  write: (set) => set!,
};

/** The time played since a show was written, which ticks without a move. */
export const clockFormat: RecordFormat<{ stamp: string; elapsed: number } | null> = {
  version: 1,
  empty: null,
  read: ({ stamp, elapsed }) => (isText(stamp) && isWhole(elapsed) ? { stamp, elapsed } : undefined),
  write: (clock) => clock!,
};

export interface FoundShow {
  saved: SavedShow;
  set?: LoadedSet;
}

/** Shows that wait behind the stored one. */
export const earlierFormat: RecordFormat<readonly FoundShow[]> = {
  version: 1,
  empty: [],
  read({ shows }) {
    if (!isListOf(shows, isObject)) return undefined;
    const found = shows.map((data) => ({
      saved: showFormat.read(data),
      set: (isObject(data.set) && setFormat.read(data.set)) || undefined,
    }));
    return found.every(({ saved }) => saved) ? (found as FoundShow[]) : undefined;
  },
  write: (shows) => ({ shows: shows.map(({ saved, set }) => ({ ...showFormat.write(saved), set })) }),
};
