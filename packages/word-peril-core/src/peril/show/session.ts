import { GameError } from "../../history/error";
import { Listeners } from "../../listeners";
import type { StorageError, StorageErrorCode } from "../../storage/error";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../../storage/storage";
import type { Game } from "../game/game";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { elapsedAt, runClock } from "./clock";
import { takeSet } from "./loaded-set";
import { offerSet, perform, recount } from "./perform";
import { createCountingCache } from "./played";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { openShowStore, type ShowStore } from "./saved-show";
import { checkSettings, replaceDefaults, type SettingsChange } from "./settings";
import { clockShouldRun, noGame, snapshotOf, type Show } from "./state";

/** A session's default set and settings, and what it may read and write. */
export interface SessionOptions extends SettingsChange {
  puzzleset?: Puzzleset;
  /** The default keeps nothing beyond the session. */
  storage?: GameStorage;
  /** Names the saved game. */
  storageKey?: MaybePromise<string>;
  random?: () => number;
  /** The time in milliseconds. */
  now?: () => number;
  onError?: (error: StorageError) => void;
}

/** A whole show: a set, its played puzzles, the clock and a game. Its methods need no `this`. */
export interface Session {
  /** Resolves once a saved show, if there is one, is back. */
  readonly ready: Promise<void>;
  /** The same object until something changes. */
  getSnapshot(): SessionSnapshot;
  /** The clock ticks only while there is a listener. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Commands run in order. A refused one changes nothing, and resolves to its error. */
  send(command: SessionCommand): Promise<GameError | undefined>;
  /** For the host: pass it to `gameAnswer`, `gameEvents` or `saveGame`. */
  getGame(): Game | undefined;
  /** Resolves once every command sent so far has run and been written. */
  saved(): Promise<void>;
}

/** Starts a show, or resumes the one in `storage`. Throws a `GameError` for a bad option. */
export function createSession(options: SessionOptions = {}): Session {
  const {
    storage = createMemoryStorage(),
    storageKey = "default",
    random = Math.random,
    now = Date.now,
  } = options;
  const defaults = checkSettings(options);
  const puzzleset = options.puzzleset && takeSet(options.puzzleset);
  const listeners = new Listeners();
  const cache = createCountingCache(storage, onError);

  let store: ShowStore | undefined;
  let show: Show = {
    ...noGame,
    screen: "loading",
    settings: { defaults, chosen: {} },
    isChosen: false,
    unplayed: 0,
  };
  let storageProblem: StorageErrorCode | undefined;
  let snapshot: SessionSnapshot | undefined;
  let snapshotSecond = 0;
  let timer: unknown;
  let unfinished = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function onError(error: StorageError): void {
    options.onError?.(error);
    if (storageProblem === error.code) return;
    storageProblem = error.code;
    publish();
  }

  function scheduleTick(): void {
    clearTimeout(timer);
    if (listeners.isEmpty || show.clock.since === undefined) return;
    const tick = (): void => {
      store?.save(show, now());
      publish();
    };
    timer = setTimeout(tick, 1000 - (elapsedAt(show.clock, now()) % 1000));
  }

  function publish(): void {
    snapshot = undefined;
    scheduleTick();
    listeners.notify();
  }

  function accept(next: Show, command: SessionCommand): undefined {
    const isDefault = command.type.startsWith("setDefault");
    const notice = isDefault ? show.notice : next.notice;
    show = { ...next, notice, clock: runClock(next.clock, clockShouldRun(next), now()) };
    // Merely opening a page writes nothing.
    if (!isDefault) store?.save(show, now());
  }

  function refuse(error: unknown): GameError {
    if (!(error instanceof GameError)) throw error;
    show = { ...show, notice: { code: "refused", error: error.code, message: error.message } };
    return error;
  }

  function run(command: SessionCommand): MaybePromise<GameError | undefined> {
    try {
      const next = perform({ ...show, notice: undefined }, command, { cache, random, now });
      return next instanceof Promise
        ? next.then((done) => accept(done, command), refuse)
        : accept(next, command);
    } catch (error) {
      return refuse(error);
    }
  }

  function track<T>(work: Promise<T>): Promise<T> {
    unfinished++;
    const result = work.finally(() => {
      unfinished--;
      publish();
    });
    queue = result.catch(() => undefined);
    return result;
  }

  async function resume(): Promise<void> {
    store = openShowStore(storage, await storageKey, onError);
    const saved = { ...show, ...(await store.load()) };
    const resumed = { ...saved, settings: replaceDefaults(saved.settings, defaults) };
    show = await recount(puzzleset ? offerSet(resumed, puzzleset) : resumed, cache);
  }

  return {
    ready: track(resume()),
    getSnapshot() {
      const time = now();
      const second = Math.floor(elapsedAt(show.clock, time) / 1000);
      if (second !== snapshotSecond) snapshot = undefined;
      snapshotSecond = second;
      return (snapshot ??= { ...snapshotOf(show, time), storageProblem, busy: unfinished > 0 });
    },
    subscribe(listener) {
      const unsubscribe = listeners.add(listener);
      scheduleTick();
      return () => {
        unsubscribe();
        scheduleTick();
      };
    },
    async send(command) {
      // With nothing before it a command runs at once, so that a key shows in the same frame.
      const outcome = unfinished > 0 ? queue.then(() => run(command)) : run(command);
      const result = outcome instanceof Promise ? track(outcome) : outcome;
      publish();
      return result;
    },
    getGame: () => show.game,
    saved: () => queue.then(() => store?.saved()),
  };
}
