import { isPuzzle, type Puzzle } from "../../board/playable";
import type { RecordFormat } from "../../storage/record";
import { isListOf, isObject, isText, isWhole } from "../../type-guards";
import type { Game } from "../game/game";
import { restoreGame, saveGame } from "../game/save";
import { isPuzzleset } from "../puzzleset/puzzleset";
import type { LoadedSet } from "./loaded-set";
import { checkSettings, type SettingsLayers } from "./settings";

export interface SavedShow {
  screen: "setup" | "players";
  settings: SettingsLayers;
  isChosen: boolean;
  defaultId?: string;
  game?: Game;
  drawn: readonly Puzzle[];
  /** How many earlier shows wait for this one to close. */
  earlierCount?: number;
  /** The writer, then a count of its writes. */
  stamp: string;
  setId?: string;
  elapsed: number;
}

const isOptionalText = (value: unknown): value is string | undefined => value === undefined || isText(value);

export const showFormat: RecordFormat<SavedShow | null> = {
  version: 1,
  empty: null,
  read({ stamp, screen, defaults, chosen, setId, isChosen, defaultId, game, drawn, elapsed, earlierCount }) {
    if (!isText(stamp) || (screen !== "setup" && screen !== "players") || typeof isChosen !== "boolean")
      return undefined;
    if (!isOptionalText(setId) || !isOptionalText(defaultId) || !isOptionalText(game)) return undefined;
    if (!isListOf(drawn, isPuzzle) || !isWhole(elapsed)) return undefined;
    const settings = { defaults: checkSettings(defaults), chosen: checkSettings(chosen) };
    return {
      stamp,
      screen,
      settings,
      setId,
      isChosen,
      defaultId,
      drawn,
      elapsed,
      earlierCount: isWhole(earlierCount) ? earlierCount : undefined,
      game: game === undefined ? undefined : restoreGame(game),
    };
  },
  write(saved) {
    const { settings, game, ...rest } = saved!;
    return { ...rest, ...settings, game: game && saveGame(game) };
  },
};

// The set has a record of its own, so that a key press never writes 100,000 puzzles.
export const setFormat: RecordFormat<LoadedSet | null> = {
  version: 1,
  empty: null,
  read: (data) =>
    isText(data.id) && isPuzzleset(data)
      ? { id: data.id, title: data.title, puzzles: data.puzzles }
      : undefined,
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

/** Shows that could not be read until another game had begun. */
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
