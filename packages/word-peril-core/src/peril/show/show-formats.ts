import * as v from "valibot";
import { isPuzzle, type Puzzle } from "../../board/playable";
import { texts, whole } from "../../schemas";
import { keptWhere } from "../../session/choices";
import type { RecordFormat } from "../../storage/record";
import { restoreGame, saveGameFrom } from "../game/save";
import { type LoadedSet, takeSet } from "./loaded-set";
import { depthOf, type Match, startsOf } from "./match";
import { checkSettings, type Look, type SettingsLayers } from "./settings";

/** A deadline's key, and how much of its time had passed. */
const storedWait = v.optional(v.tuple([v.string(), v.number()]));

export type SavedShow = v.InferOutput<typeof showFields> & { settings: SettingsLayers; match?: Match };

/** A finished round, which is stored once and apart from its show. */
export type StoredRound = v.InferOutput<typeof storedRound>;

export interface FoundShow {
  saved: SavedShow;
  set?: LoadedSet;
}

const optionalText = v.optional(v.string());

const rolls = v.optional(v.record(v.string(), v.array(v.number())), {});
const anyList = v.array(v.unknown());
const storedRound = v.object({ events: anyList, steps: anyList, causes: anyList, rolls });

const storedMatch = v.pipe(
  v.object({
    stamp: v.string(),
    game: v.string(),
    drawn: v.array(v.custom<Puzzle>(isPuzzle)),
    starts: v.optional(v.array(whole)),
    rolls,
    computers: v.optional(v.array(v.object({ player: whole, level: v.picklist([1, 2, 3]) })), []),
    variantName: optionalText,
    id: optionalText,
    hostless: v.optional(v.boolean(), false),
    rounds: v.optional(whole, 0),
    day: v.optional(v.number()),
    ofDay: v.optional(v.array(v.custom<Puzzle>(isPuzzle))),
    isLate: v.optional(v.boolean()),
    endedAt: v.optional(v.number()),
    isStarted: v.optional(v.boolean()),
    leaving: v.optional(texts),
  }),
  v.transform(({ stamp, id = stamp, game, starts, ...rest }): Match => {
    const restored = restoreGame(game);
    // Version 1 has no `starts`, and only version 4 says whether a person has moved.
    return {
      isStarted: depthOf(restored) > 1,
      ...rest,
      id,
      starts: starts ?? startsOf(restored),
      game: restored,
    };
  }),
);

const showFields = v.object({
  /** The id of the session that wrote it, followed by a count of that session's writes. */
  stamp: v.string(),
  screen: v.picklist(["setup", "players"]),
  roster: v.optional(v.array(v.object({ id: v.string(), name: v.string() })), []),
  setId: optionalText,
  isChosen: v.boolean(),
  isHandout: v.optional(v.boolean()),
  /** The look that was chosen is in a record of its own. */
  hasLook: v.optional(v.boolean()),
  source: v.optional(v.object({ id: v.string(), fingerprint: v.number() })),
  defaultId: optionalText,
  revision: v.optional(whole, 0),
  freshFrom: v.optional(whole),
  counted: v.optional(texts, []),
  elapsed: whole,
  wait: storedWait,
  isHeld: v.optional(v.boolean(), false),
  /** The stamps of the shows to resume after this one. */
  earlier: v.optional(texts, []),
  /** The ids of its finished rounds. */
  parts: v.optional(texts, []),
});

/** A show as it is stored: its own fields, its settings and its match side by side. */
export type ShowData = v.InferOutput<typeof showFields> & Record<string, unknown>;

/** Throws for a show that is damaged, or whose rounds are. */
export function readShow(data: Record<string, unknown>, rounds: readonly StoredRound[] = []): SavedShow {
  if (rounds.length > 0) {
    const all = [...rounds, { ...JSON.parse(data.game as string), rolls: data.rolls } as StoredRound];
    const joined = (["events", "steps", "causes"] as const).map((name) => [
      name,
      all.flatMap((round) => round[name]),
    ]);
    const game = JSON.stringify({ ...all.at(-1), ...Object.fromEntries(joined) });
    data = { ...data, game, rolls: Object.assign({}, ...all.map(({ rolls }) => rolls)) };
  }
  return {
    // Version 2 does not tell the host's pause from any other.
    ...v.parse(showFields, { ...data, ...(data.version === 2 && { isHeld: data.isPaused }) }),
    settings: { defaults: checkSettings(data.defaults), chosen: checkSettings(data.chosen) },
    match: data.game === undefined ? undefined : v.parse(storedMatch, data),
  };
}

/** The show in its stored form. The first `skipped` steps are left out, since its `parts` hold them. */
export function writeShow({ settings, match, ...rest }: SavedShow, skipped = 0): ShowData {
  const rolls = match && keptWhere(match.rolls, (step) => Number(step) > skipped);
  return {
    ...rest,
    defaults: { ...settings.defaults, look: undefined },
    chosen: { ...settings.chosen, look: undefined },
    ...match,
    rolls,
    isStarted: match && match.isStarted === true,
    game: match && saveGameFrom(match.game, skipped),
  };
}

export const showFormat: RecordFormat<ShowData | null> = {
  version: 4,
  empty: null,
  schema: v.pipe(
    v.looseObject(showFields.entries),
    // A show with `parts` can be checked only after those records have been read.
    v.check((data) => data.parts.length > 0 || Boolean(readShow(data))),
  ),
};

export const roundFormat: RecordFormat<StoredRound | null> = {
  version: 1,
  empty: null,
  isShared: true,
  schema: storedRound,
};

// The set has a record of its own, so that a key press never writes 100,000 puzzles.
export const setFormat: RecordFormat<LoadedSet | null> = {
  version: 1,
  empty: null,
  isShared: true,
  schema: v.pipe(v.unknown(), v.transform(takeSet)),
};

// The look also has its own record, because its pictures are large.
export const lookFormat: RecordFormat<Look | null> = {
  version: 1,
  empty: null,
  schema: v.pipe(
    v.unknown(),
    v.transform((look) => checkSettings({ look }).look!),
  ),
};

/** The clock has its own record, because it changes between moves. */
export const clockFormat: RecordFormat<Pick<SavedShow, "stamp" | "elapsed" | "wait"> | null> = {
  version: 1,
  empty: null,
  schema: v.object({ stamp: v.string(), elapsed: whole, wait: storedWait }),
};

/** The shows to resume after the stored one. */
export const earlierFormat: RecordFormat<readonly FoundShow[]> = {
  version: 1,
  empty: [],
  schema: v.pipe(
    v.object({ shows: v.array(v.looseObject({})) }),
    v.transform(({ shows }) =>
      shows.map((data) => ({ saved: readShow(data), set: data.set ? takeSet(data.set) : undefined })),
    ),
  ),
  write: (shows) => ({
    shows: shows.map(({ saved, set }) => ({ ...writeShow({ ...saved, parts: [] }), set })),
  }),
};
