import { errorOf, type GameError } from "../history/error";
import { Listeners } from "../listeners";
import { freshSeed } from "../random";
import type { StorageError, StorageErrorCode } from "../storage/error";
import { openRecord, type RecordFormat, type StoredRecord } from "../storage/record";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import { isText } from "../type-guards";
import { applyAction, createGame, tableOf, type Game, type Setup } from "./game";
import { restoreGame, saveGame } from "./save";
import type { Action } from "./state";
import { statisticsFormat, withWord, type Statistics } from "./statistics";
import { viewGame, type GameView } from "./view";

/** A game's set-up, and where to keep things. Without a `seed`, each game gets a random one. */
export interface SessionOptions extends Omit<Setup, "seed"> {
  seed?: Setup["seed"];
  storage?: GameStorage;
  /** Names a saved game, to be resumed if its rules are the same. Without it only statistics are kept. */
  storageKey?: MaybePromise<string>;
  onError?: (error: StorageError) => void;
}

/** A session at one moment. */
export interface SessionSnapshot {
  view: GameView;
  storageProblem?: StorageErrorCode;
}

/** Games of Wordguess one after another, saved as they go. Its methods need no `this`. */
export interface Session {
  /** Resolves once a saved game, if there is one, is back. Wait for it before the first move. */
  readonly ready: Promise<void>;
  /** The same object until something changes. */
  getSnapshot(): SessionSnapshot;
  subscribe(listener: () => void): () => void;
  /** Acts at once. A refused action changes nothing, and returns its error. */
  send(command: Action | { type: "newGame" }): GameError | undefined;
  readStatistics(): Promise<Statistics>;
  /** Resolves once everything so far has been written. */
  saved(): Promise<void>;
}

const openStatistics = (
  storage: GameStorage,
  onError?: SessionOptions["onError"],
): StoredRecord<Statistics> => openRecord(storage, "wordguess:statistics", statisticsFormat, onError);

/** The statistics in a storage, with no game. */
export function readStatistics(
  storage: GameStorage,
  options: Pick<SessionOptions, "onError"> = {},
): Promise<Statistics> {
  return openStatistics(storage, options.onError).read();
}

/** Starts a game, or resumes the saved one. Throws a `GameError` for a bad set-up. */
export function createSession(options: SessionOptions): Session {
  const { storage = createMemoryStorage(), storageKey } = options;
  const newGame = (): Game => createGame({ ...options, seed: options.seed ?? freshSeed() });
  const listeners = new Listeners();
  const statistics = openStatistics(storage, onError);
  const format: RecordFormat<Game | null> = {
    version: 1,
    empty: null,
    read: ({ game }) => (isText(game) ? restoreGame(game, options.words) : undefined),
    write: (game) => ({ game: saveGame(game!) }),
  };
  const first = newGame();
  let game = first;
  let snapshot: SessionSnapshot = { view: viewGame(game) };
  let record: StoredRecord<Game | null> | undefined;
  let writing: Promise<unknown> | undefined;

  function onError(error: StorageError): void {
    options.onError?.(error);
    snapshot = { ...snapshot, storageProblem: error.code };
    listeners.notify();
  }

  function show(next: Game): void {
    game = next;
    snapshot = { ...snapshot, view: viewGame(game) };
  }

  async function resume(): Promise<void> {
    if (storageKey === undefined) return;
    // Each set of rules has its own saved game, so that changing them loses none.
    const { minLength, maxLength, maxGuesses = 0, numWords } = tableOf(first).rules;
    const key = [
      "wordguess:game",
      await storageKey,
      minLength,
      maxLength,
      maxGuesses,
      numWords,
      options.seed ?? "",
    ].join(":");
    record = openRecord(storage, key, format, onError);
    const saved = await record.read();
    if (!saved || game !== first) return;
    show(saved);
    listeners.notify();
  }

  const ready = resume();
  return {
    ready,
    getSnapshot: () => snapshot,
    subscribe: (listener) => listeners.add(listener),
    send(command) {
      const error = errorOf(() => show(command?.type === "newGame" ? newGame() : applyAction(game, command)));
      if (error) return error;
      const { view } = snapshot;
      const counted =
        command.type === "guess" && view.result && statistics.update((old) => withWord(old, view));
      writing = Promise.all([writing, counted, ready.then(() => record?.update(() => game))]);
      listeners.notify();
      return undefined;
    },
    readStatistics: statistics.read,
    saved: async () => void (await writing),
  };
}
