import { isPuzzle } from "../../board/playable";
import { storageError, type StorageError } from "../../storage/error";
import { openRecord, type RecordFormat } from "../../storage/record";
import type { GameStorage } from "../../storage/storage";
import { isListOf, isText, isWhole } from "../../type-guards";
import { gameEvents } from "../game/game";
import { restoreGame, saveGame } from "../game/save";
import { isPuzzleset } from "../puzzleset/puzzleset";
import { elapsedAt } from "./clock";
import type { LoadedSet } from "./loaded-set";
import { checkSettings } from "./settings";
import type { Show } from "./state";

interface SavedShow extends Pick<Show, "screen" | "settings" | "isChosen" | "defaultId" | "game" | "drawn"> {
  /** The writer, then a count of its writes. */
  stamp: string;
  setId?: string;
  elapsed: number;
}

const isOptionalText = (value: unknown): value is string | undefined => value === undefined || isText(value);

const showFormat: RecordFormat<SavedShow | null> = {
  version: 1,
  empty: null,
  read({ stamp, screen, defaults, chosen, setId, isChosen, defaultId, game, drawn, elapsed }) {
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
      game: game === undefined ? undefined : restoreGame(game),
    };
  },
  write(saved) {
    const { settings, game, ...rest } = saved!;
    return { ...rest, ...settings, game: game && saveGame(game) };
  },
};

// The set has a record of its own, so that a key press never writes 100,000 puzzles.
const setFormat: RecordFormat<LoadedSet | null> = {
  version: 1,
  empty: null,
  read: (data) =>
    isText(data.id) && isPuzzleset(data)
      ? { id: data.id, title: data.title, puzzles: data.puzzles }
      : undefined,
  write: (set) => set!,
};

export interface ShowStore {
  load(): Promise<Partial<Show>>;
  /** Writes in the background. While one write runs, only the newest show waits. */
  save(show: Show, now: number): void;
  saved(): Promise<void>;
}

export function openShowStore(
  storage: GameStorage,
  key: string,
  onError: (error: StorageError) => void,
): ShowStore {
  const showRecord = openRecord(storage, `word-peril:show:${key}`, showFormat, onError);
  const setRecord = openRecord(storage, `word-peril:set:${key}`, setFormat, onError);
  const writer = Math.random().toString(36).slice(2);
  let writes = 0;
  let stampAtLoad: string | undefined;
  let storedSetId: string | undefined;
  let waiting: [Show, number] | undefined;
  let writing: Promise<void> | undefined;

  async function write(show: Show, now: number): Promise<void> {
    const { screen, settings, isChosen, defaultId, game, drawn } = show;
    // A default set comes back from the program, so it needs storing only for a game in progress.
    const set = isChosen || game ? show.set : undefined;
    const stamp = `${writer}:${++writes}`;
    const elapsed = Math.round(elapsedAt(show.clock, now));
    const mine = { stamp, screen, settings, setId: set?.id, isChosen, defaultId, game, drawn, elapsed };
    const stored = await showRecord.update((old) => {
      const isForeign = old !== null && old.stamp !== stampAtLoad && !old.stamp.startsWith(`${writer}:`);
      if (isForeign) storedSetId = undefined;
      return isForeign && old.game ? old : mine;
    });
    if (stored !== mine) {
      onError(
        storageError(
          "record-in-use",
          `Another session is saving its game under "${key}", so this one is not saved.`,
        ),
      );
    } else if (set && set.id !== storedSetId) {
      await setRecord.update(() => set);
      storedSetId = set.id;
    }
  }

  async function drain(): Promise<void> {
    while (waiting) {
      const next = waiting;
      waiting = undefined;
      await write(...next);
    }
    writing = undefined;
  }

  return {
    async load() {
      const saved = await showRecord.read();
      if (!saved) return {};
      const { stamp, setId, elapsed, ...show } = saved;
      stampAtLoad = stamp;
      const stored = setId === undefined ? null : await setRecord.read();
      storedSetId = stored?.id;
      const set = stored && stored.id === setId ? stored : undefined;
      return {
        ...show,
        set,
        isChosen: show.isChosen && set !== undefined,
        rounds: show.game ? gameEvents(show.game).filter(({ type }) => type === "roundStarted").length : 0,
        clock: { elapsed },
        isPaused: show.drawn.length > 0,
        notice: show.game && { code: "resumed" },
      };
    },
    save(show, now) {
      waiting = [show, now];
      writing ??= drain();
    },
    saved: async () => writing,
  };
}
