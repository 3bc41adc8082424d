import { GameError } from "../../history/error";
import { Listeners } from "../../listeners";
import type { StorageError } from "../../storage/error";
import { Keeper } from "../../storage/keeper";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../../storage/storage";
import type { Game } from "../game/game";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { elapsedAt, runClock } from "./clock";
import { takeSet } from "./loaded-set";
import { perform, recount } from "./perform";
import { PlayedPuzzles } from "./played";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { offerSet, resumeShow } from "./resume";
import { checkSettings, type SettingsChange } from "./settings";
import { ShowStore } from "./show-store";
import { snapshotOf } from "./snapshot";
import { clockShouldRun, noGame, type Show } from "./state";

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

const secondsBetweenClockWrites = 5;
// Any other command would act on a show that seems empty only because it could not be read.
const needsNoStoredShow = ["chooseSettings", "setDefaultSettings", "setDefaultPuzzleset", "showScreen"];

/** Starts a show, or resumes the one in `storage`. Throws a `GameError` for a bad option. */
export function createSession(options: SessionOptions = {}): Session {
  const {
    storage = createMemoryStorage(),
    storageKey = "default",
    random = Math.random,
    now = Date.now,
  } = options;
  const defaults = checkSettings(options);
  const listeners = new Listeners();
  const keeper = new Keeper(storage, { onError: options.onError, problemChanged: publish });
  const played = new PlayedPuzzles(keeper);

  let store: ShowStore | undefined;
  let show: Show = {
    ...noGame,
    screen: "loading",
    settings: { defaults, chosen: {} },
    isChosen: false,
    earlier: [],
  };
  if (options.puzzleset) show = offerSet(show, takeSet(options.puzzleset));
  let snapshot: SessionSnapshot | undefined;
  let snapshotSecond = 0;
  let timer: unknown;
  let unfinished = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function scheduleTick(): void {
    clearTimeout(timer);
    if (listeners.isEmpty || show.clock.since === undefined) return;
    const tick = (): void => {
      if (Math.round(elapsedAt(show.clock, now()) / 1000) % secondsBetweenClockWrites === 0)
        store?.saveClock();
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
    if (!isDefault) store?.save();
  }

  function refuse(error: unknown): GameError {
    if (!(error instanceof GameError)) throw error;
    show = { ...show, notice: { code: "refused", error: error.code, message: error.message } };
    return error;
  }

  function run(command: SessionCommand): MaybePromise<GameError | undefined> {
    try {
      const next = perform({ ...show, notice: undefined }, command, { played, random, now });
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

  async function adopt(): Promise<void> {
    const before = show;
    store!.take((found) => (show = resumeShow(show, found)));
    if (show !== before || show.screen === "loading") show = await recount(show, played);
  }

  function readAndRun(command: SessionCommand): MaybePromise<GameError | undefined> {
    if (!store || store.isTaken || show.game || needsNoStoredShow.includes(command?.type))
      return run(command);
    return store
      .catchUp()
      .then(adopt)
      .then(() => run(command));
  }

  async function resume(): Promise<void> {
    store = new ShowStore(keeper, await storageKey, {
      played,
      current: () => ({ show, elapsed: Math.round(elapsedAt(show.clock, now())) }),
      onRead: () => void (show.screen === "loading" || track(queue.then(adopt))),
    });
    await store.catchUp();
    await adopt();
  }

  return {
    ready: track(resume()),
    getSnapshot() {
      const time = now();
      const second = Math.floor(elapsedAt(show.clock, time) / 1000);
      if (second !== snapshotSecond) snapshot = undefined;
      snapshotSecond = second;
      return (snapshot ??= {
        ...snapshotOf(show, played, time),
        storageProblem: keeper.problem,
        busy: unfinished > 0,
      });
    },
    subscribe(listener) {
      const unsubscribe = listeners.add(listener);
      keeper.watch(true);
      scheduleTick();
      return () => {
        unsubscribe();
        keeper.watch(!listeners.isEmpty);
        scheduleTick();
      };
    },
    async send(command) {
      // With nothing before it a command runs at once, so that a key shows in the same frame.
      const outcome = unfinished > 0 ? queue.then(() => readAndRun(command)) : readAndRun(command);
      const result = outcome instanceof Promise ? track(outcome) : outcome;
      publish();
      return result;
    },
    getGame: () => show.game,
    async saved() {
      await queue;
      if (show.clock.since !== undefined) store?.saveClock();
      await keeper.settle();
      // A read that worked at last may have brought a show back.
      await queue;
      await keeper.idle();
    },
  };
}
