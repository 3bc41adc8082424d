import { errorOf, invalidAction, isGameError, wrongPhase, type GameError } from "../../history/error";
import { Listeners } from "../../listeners";
import { Keeper } from "../../storage/keeper";
import { createMemoryStorage, type MaybePromise } from "../../storage/storage";
import { systemTimer } from "../../timers";
import type { Game } from "../game/game";
import { elapsedAt, runClock } from "./clock";
import { CommandQueue } from "./command-queue";
import { ComputerSeats } from "./computer-seats";
import { takeSet } from "./loaded-set";
import { phaseOf } from "./match";
import { variantsOf, type SessionOptions, type Surroundings } from "./options";
import { openShow, perform } from "./perform";
import { RefusedAfterDraw } from "./play";
import { PlayedPuzzles } from "./played";
import type { SendOptions, SessionCommand, SessionSnapshot } from "./protocol";
import { ResultsRecord, type PastGame } from "./results";
import { offerSet } from "./resume";
import { checkSender, isPrivate, seatCommand } from "./seats";
import { checkSettings } from "./settings";
import type { FoundShow } from "./show-formats";
import { ShowStore } from "./show-store";
import { snapshotOf } from "./snapshot";
import { clockShouldRun, noMatch, type Show } from "./state";

/** A whole show: a set, its played puzzles, the clock and a game. Its methods need no `this`. */
export interface Session<Move = never> {
  /** Resolves once a saved show, if there is one, is back. */
  readonly ready: Promise<void>;
  /** The same object until something changes. */
  getSnapshot(): SessionSnapshot;
  /** The clock ticks, and computers play, only while there is a listener. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** With `as` or `revision`, a refusal goes to the sender only, and not into the snapshot. */
  send(command: SessionCommand | Move, options: SendOptions | undefined): Promise<GameError | undefined>;
  /** Commands run in order. A refused one changes nothing, and resolves to its error. */
  send(command: SessionCommand | Move): Promise<GameError | undefined>;
  /** For the host: pass it to `gameAnswer`, `gameEvents` or `saveGame`. */
  getGame(): Game | undefined;
  /** The results under `resultsKey`, newest first. */
  pastGames(): Promise<PastGame[]>;
  /** Resolves once every command sent so far has run and been written, or has failed to be. */
  saved(): Promise<void>;
  /** Saves, and then leaves no timer and takes no command. `erase` removes what this show stored. */
  dispose(options?: { erase?: boolean }): Promise<void>;
}

const secondsBetweenClockWrites = 5;
// Any other command would act on a show that seems empty only because it could not be read.
const needsNoStoredShow = ["chooseSettings", "setDefaultSettings", "setDefaultPuzzleset", "showScreen"];

/** Starts a show, or resumes the one in `storage`. Throws a `GameError` for a bad option. */
export function createSession<Move = never>(options?: SessionOptions<Move>): Session<Move>;
export function createSession(options?: SessionOptions): Session;
export function createSession<Move>(options: SessionOptions<Move> = {}): Session<Move> {
  // No closure here may hold `options`, or every session would keep its caller's copy of the set.
  const {
    storage,
    storageKey = "default",
    playedKey,
    random = Math.random,
    now = Date.now,
    setTimer = systemTimer,
  } = options;
  const variants = variantsOf(options);
  const listeners = new Listeners();
  const queue = new CommandQueue(publish);
  const keeper = new Keeper(storage ?? createMemoryStorage(), {
    onError: options.onError,
    problemChanged: publish,
    setTimer,
  });
  const computers = new ComputerSeats(
    { chooseMove: options.chooseMove, computerDelay: options.computerDelay, random, setTimer },
    (command, revision) => send(command, { revision }),
  );
  const surroundings: Surroundings = {
    played: new PlayedPuzzles(keeper, playedKey),
    results: options.resultsKey === undefined ? undefined : new ResultsRecord(keeper, options.resultsKey),
    random,
    now,
    findVariant: variants.find,
    ownVariantName: variants.own?.name,
    canSeatComputers: options.chooseMove !== undefined,
    keepClockRunning: options.keepClockRunning === true,
  };

  let show: Show = {
    ...noMatch,
    screen: "loading",
    settings: { defaults: checkSettings(options), chosen: {} },
    variant: variants.own,
    isChosen: false,
    earlier: [],
    revision: 0,
  };
  if (options.puzzleset) show = offerSet(show, takeSet(options.puzzleset));
  let store: ShowStore | undefined;
  let snapshot: SessionSnapshot | undefined;
  let snapshotSecond = 0;
  let cancelTick: (() => void) | undefined;
  let isDisposed = false;

  function setTimers(): void {
    const isWatched = !listeners.isEmpty && !isDisposed;
    keeper.watch(isWatched);
    computers.follow(isWatched ? show : undefined);
    cancelTick?.();
    const isTicking = isWatched && show.clock.since !== undefined;
    cancelTick = isTicking ? setTimer(tick, 1000 - (elapsedAt(show.clock, now()) % 1000)) : undefined;
  }

  function tick(): void {
    if (Math.round(elapsedAt(show.clock, now()) / 1000) % secondsBetweenClockWrites === 0) store?.saveClock();
    publish();
  }

  function publish(): void {
    snapshot = undefined;
    setTimers();
    listeners.notify();
  }

  function become(next: Show): void {
    const revision = Math.max(next.revision, show.revision + (next.match?.game === show.match?.game ? 0 : 1));
    const hasEnded =
      next.match &&
      phaseOf(next.match) === "over" &&
      next.match.id === show.match?.id &&
      phaseOf(show.match) !== "over";
    show = { ...next, revision, clock: runClock(next.clock, clockShouldRun(next), now()) };
    if (hasEnded) void surroundings.results?.add(show, now()).then(publish);
  }

  function run(command: SessionCommand, sender: SendOptions): MaybePromise<GameError | undefined> {
    const accept = (next: Show): undefined => {
      const isDefault = command.type.startsWith("setDefault");
      become(isDefault ? { ...next, notice: show.notice } : next);
      // Merely opening a page writes nothing.
      if (!isDefault) store?.save();
    };
    const refuse = (error: unknown): GameError => {
      if (error instanceof RefusedAfterDraw) {
        accept(error.show);
        return refuse(error.cause);
      }
      // A variant may well trip over what a stranger sends.
      if (!isGameError(error) && sender.as !== undefined)
        return invalidAction("That is not a move of this game.");
      if (!isGameError(error)) throw error;
      if (!isPrivate(sender))
        show = { ...show, notice: { code: "refused", error: error.code, message: error.message } };
      return error;
    };
    try {
      checkSender(show, sender);
      const next = perform({ ...show, notice: undefined }, command, surroundings);
      return next instanceof Promise ? next.then(accept, refuse) : accept(next);
    } catch (error) {
      return refuse(error);
    }
  }

  async function send(given: unknown, from?: SendOptions): Promise<GameError | undefined> {
    if (isDisposed) return wrongPhase("This session has been disposed of.");
    const sender = { as: from?.as, revision: from?.revision };
    let command = given as SessionCommand;
    const malformed = sender.as === undefined ? undefined : errorOf(() => (command = seatCommand(given)));
    if (malformed) return malformed;
    const outcome = queue.add(() => {
      if (!store || store.isTaken || show.match || needsNoStoredShow.includes(command?.type))
        return run(command, sender);
      return store
        .catchUp()
        .then(adopt)
        .then(() => run(command, sender));
    });
    if (!(isGameError(outcome) && isPrivate(sender))) publish();
    return outcome;
  }

  async function adopt(): Promise<void> {
    const open = async (found: readonly FoundShow[]): Promise<void> =>
      become(await openShow(show, found, surroundings));
    await store?.take(open);
    if (show.screen === "loading") await open([]);
  }

  async function resume(): Promise<void> {
    const name = await storageKey;
    store =
      storage &&
      new ShowStore(keeper, name, {
        played: surroundings.played,
        current: () => ({ show, elapsed: Math.round(elapsedAt(show.clock, now())) }),
        onRead: () => void (show.screen === "loading" || queue.add(adopt)),
      });
    await store?.catchUp();
    await adopt();
  }

  async function saved(): Promise<void> {
    await queue.done;
    if (show.clock.since !== undefined) store?.saveClock();
    await keeper.settle();
    // A read that worked at last may have brought a show back.
    await queue.done;
    await keeper.idle();
  }

  return {
    ready: Promise.resolve(queue.add(resume)),
    getSnapshot() {
      const time = now();
      const second = Math.floor(elapsedAt(show.clock, time) / 1000);
      if (second !== snapshotSecond) snapshot = undefined;
      snapshotSecond = second;
      return (snapshot ??= {
        ...snapshotOf(show, surroundings, time),
        storageProblem: keeper.problem,
        busy: queue.isBusy,
      });
    },
    subscribe(listener) {
      const unsubscribe = listeners.add(listener);
      setTimers();
      return () => {
        unsubscribe();
        setTimers();
      };
    },
    send,
    pastGames: async () => (await surroundings.results?.read()) ?? [],
    getGame: () => show.match?.game,
    saved: async () => (isDisposed ? undefined : saved()),
    async dispose(how) {
      const wasDisposed = isDisposed;
      isDisposed = true;
      setTimers();
      await (wasDisposed ? keeper.idle() : saved());
      show = { ...show, clock: runClock(show.clock, false, now()) };
      snapshot = undefined;
      keeper.close();
      if (!how?.erase) return;
      await store?.erase();
      // Any other record of played puzzles may be shared.
      if (playedKey === (await storageKey)) await surroundings.played.erase();
    },
  };
}
