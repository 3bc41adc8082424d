import * as v from "valibot";
import { isPuzzle, type Puzzle } from "../../board/playable";
import { texts, whole } from "../../schemas";
import type { RecordFormat } from "../../storage/record";
import type { GameEvent } from "../game/events";
import { restoreGame, saveGame } from "../game/save";
import { type LoadedSet, takeSet } from "./loaded-set";
import type { Match } from "./match";
import { checkSettings, type SettingsLayers } from "./settings";

export interface SavedShow {
  /** The writer, then a count of its writes. */
  stamp: string;
  screen: "setup" | "players";
  settings: SettingsLayers;
  setId?: string;
  isChosen: boolean;
  source?: { id: string; fingerprint: number };
  defaultId?: string;
  match?: Match;
  revision: number;
  elapsed: number;
  isPaused: boolean;
  isHeld: boolean;
  /** The stamps of the shows that wait behind this one. */
  earlier: readonly string[];
}

export interface FoundShow {
  saved: SavedShow;
  set?: LoadedSet;
}

const optionalText = v.optional(v.string());

const storedMatch = v.pipe(
  v.object({
    stamp: v.string(),
    game: v.string(),
    drawn: v.array(v.custom<Puzzle>(isPuzzle)),
    starts: v.optional(v.array(whole)),
    rolls: v.optional(v.record(v.string(), v.array(v.number())), {}),
    computers: v.optional(v.array(v.object({ player: whole, level: v.picklist([1, 2, 3]) })), []),
    variantName: optionalText,
    id: optionalText,
    hostless: v.optional(v.boolean(), false),
    rounds: v.optional(whole, 0),
    day: v.optional(v.number()),
    ofDay: v.optional(v.array(v.custom<Puzzle>(isPuzzle))),
    isLate: v.optional(v.boolean()),
    endedAt: v.optional(v.number()),
  }),
  v.transform(({ stamp, id = stamp, game, starts, ...rest }): Match => {
    const restored = restoreGame(game);
    // Version 1 has no `starts`, and there each event was a step.
    starts ??= (JSON.parse(game) as { events: GameEvent[] }).events.flatMap(({ type }, index) =>
      type === "roundStarted" ? index + 1 : [],
    );
    return { ...rest, id, starts, game: restored };
  }),
);

const showFields = v.object({
  stamp: v.string(),
  screen: v.picklist(["setup", "players"]),
  setId: optionalText,
  isChosen: v.boolean(),
  source: v.optional(v.object({ id: v.string(), fingerprint: v.number() })),
  defaultId: optionalText,
  revision: v.optional(whole, 0),
  elapsed: whole,
  isPaused: v.optional(v.boolean(), false),
  isHeld: v.optional(v.boolean(), false),
  earlier: v.optional(texts, []),
});

/** A show is stored flat: its own fields, its settings and its match side by side. */
function readShow(data: Record<string, unknown>): SavedShow {
  return {
    ...v.parse(showFields, data),
    settings: { defaults: checkSettings(data.defaults), chosen: checkSettings(data.chosen) },
    match: data.game === undefined ? undefined : v.parse(storedMatch, data),
  };
}

function writeShow({ settings, match, ...rest }: SavedShow): object {
  return { ...rest, ...settings, ...match, game: match && saveGame(match.game) };
}

export const showFormat: RecordFormat<SavedShow | null> = {
  version: 3,
  empty: null,
  schema: v.pipe(v.looseObject({}), v.transform(readShow)),
  write: writeShow,
};

// The set has a record of its own, so that a key press never writes 100,000 puzzles.
export const setFormat: RecordFormat<LoadedSet | null> = {
  version: 1,
  empty: null,
  isShared: true,
  schema: v.pipe(v.unknown(), v.transform(takeSet)),
};

/** The time played since a show was written, which ticks without a move. */
export const clockFormat: RecordFormat<{ stamp: string; elapsed: number } | null> = {
  version: 1,
  empty: null,
  schema: v.object({ stamp: v.string(), elapsed: whole }),
};

/** Shows that wait behind the stored one. */
export const earlierFormat: RecordFormat<readonly FoundShow[]> = {
  version: 1,
  empty: [],
  schema: v.pipe(
    v.object({ shows: v.array(v.looseObject({})) }),
    v.transform(({ shows }) =>
      shows.map((data) => ({ saved: readShow(data), set: data.set ? takeSet(data.set) : undefined })),
    ),
  ),
  write: (shows) => ({ shows: shows.map(({ saved, set }) => ({ ...writeShow(saved), set })) }),
};
