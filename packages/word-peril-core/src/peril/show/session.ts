import { atMidnight, dayAt } from "../../daily/days";

import { FirstTries } from "../../daily/tries";
import { errorOf, type GameError, isGameError } from "../../history/error";
import { CommandQueue } from "../../session/command-queue";
import { disposed, type GameSession } from "../../session/contract";
import { hasError, ListLoader } from "../../session/list-source";
import { Listeners } from "../../session/listeners";
import { Keeper } from "../../storage/keeper";
import { createMemoryStorage, type MaybePromise } from "../../storage/storage";
import { systemTimer } from "../../storage/timers";
import type { Json } from "../../type-guards";
import type { Game } from "../game/game";
import { elapsedAt, runClock } from "./clock";
import { ComputerSeats } from "./computer-seats";
import { dailyStatusOf, keepTry } from "./day";
import { deadlineOf, DeadlineTimer } from "./deadlines";
import { ListOfDay } from "./list-of-day";
import { listStatusOf, loadDefaultList } from "./lists";
import { takeSet } from "./loaded-set";
import { depthOf, phaseOf, roundsPlayed } from "./match";
import { type SessionOptions, type Surroundings, variantsOf } from "./options";
import { openShow, perform } from "./perform";
import { RefusedAfterDraw } from "./play";
import { PlayedPuzzles } from "./played";
import type { SendOptions, SessionCommand, SessionSnapshot } from "./protocol";
import { type PastGame, ResultsRecord } from "./results";
import { offerSet } from "./resume";
import { checkSender, isPrivate, seatCommand } from "./seats";
import { checkSettings } from "./settings";
import type { FoundShow } from "./show-formats";
import { ShowStore } from "./show-store";
import { snapshotOf } from "./snapshot";
import { clockShouldRun, noMatch, settingsOf, type Show } from "./state";
import { Suspense } from "./suspense";

/** A whole show: a set, its played puzzles, the clock and a game. The clock ticks, deadlines run and computers play only while there is a listener. */
export interface Session<Move = never, Data extends Json = Json> extends GameSession<
  SessionSnapshot<Data>,
  SessionCommand | Move
> {
  /** Commands run in order. A refused one changes nothing, and resolves to its error. */
  send(command: SessionCommand | Move, options?: SendOptions): Promise<GameError | undefined>;
  /** For the host: pass it to `gameAnswer`, `gameEvents` or `saveGame`. */
  getGame(): Game<Data> | undefined;
  /** The results under `resultsKey`, newest first. */
  pastGames(): Promise<PastGame[]>;
  /** Whether a game is stored under another `storageKey`. */
  hasGameUnder(storageKey: string): Promise<boolean>;
  /** Saves, and then leaves no timer and takes no command. `erase` removes what this show stored. */
  dispose(options?: { erase?: boolean }): Promise<void>;
}

type ListOrMaker = Extract<SessionCommand, { type: "setDefaultList" }>["list"];

const secondsBetweenClockWrites = 5;
// Any other command would act on a show that seems empty only because it could not be read.
const needsNoStoredShow = ["chooseSettings", "setDefaultSettings", "setDefaultPuzzleset", "showScreen"];
// A page sends these as it opens, just after the notice that a game is back.
const keepsNotice = ["setDefaultSettings", "setDefaultPuzzleset", "openHandout"];

// A game that starts by itself does so after these, and never while somebody is typing a name.
const leadsToStart = [
  "setDefaultSettings",
  "setDefaultPuzzleset",
  "choosePuzzleset",
  "chooseFiles",
  "chooseList",
  "openHandout",
  "startGame",
  "playDay",
  "closeGame",
];

/** Starts a show, or resumes the one in `storage`. Throws a `GameError` for a bad option. */
export function createSession<Move = never, Data extends Json = Json>(
  options: SessionOptions<Move, Data> = {},
): Session<Move, Data> {
  // No closure here may hold `options`, or every session would keep its caller's copy of the set.
  const {
    storage,
    storageKey = "default",
    playedKey,
    resultsKey,
    fallbackSet,
    variant,
    findVariant,
    random = Math.random,
    now = Date.now,
    setTimer = systemTimer,
  } = options;
  const variants = variantsOf(options);
  const listeners = new Listeners(setTimers);
  const queue = new CommandQueue(publish);
  const keeper = new Keeper(storage ?? createMemoryStorage(), {
    onError: options.onError,
    problemChanged: publish,
    setTimer,
  });
  const suspense = new Suspense(options.spinTime ?? 0, setTimer, publish);
  const defaultList = new ListLoader(() => {
    if (hasError(defaultList.status.diagnostics)) show = { ...show, diagnostics: undefined };
    void queue.add(startByItself);
    publish();
  });
  const computers = new ComputerSeats(
    {
      chooseMove: options.chooseMove,
      computerDelay: options.computerDelay,
      onError: options.onError,
      random,
      setTimer,
    },
    send,
  );
  const deadlines = new DeadlineTimer(now, setTimer, ({ key, move }) => {
    const { revision } = show;
    // Private, so that a refusal is not shown as the host's.
    void queue.add(() =>
      show.revision === revision || deadlineOf(show)?.key === key
        ? run(move as never, { revision: show.revision }, true)
        : undefined,
    );
    publish();
  });
  const surroundings: Surroundings = {
    shelf: Promise.resolve(storageKey).then((storageKey) => ({ storage: keeper.storage, storageKey })),
    played: new PlayedPuzzles(keeper, playedKey),
    results: resultsKey === undefined ? undefined : new ResultsRecord(keeper, resultsKey),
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
    freshFrom: 0,
  };
  if (options.puzzleset) show = offerSet(show, takeSet(options.puzzleset));
  let store: ShowStore | undefined;
  let snapshot: SessionSnapshot | undefined;
  let snapshotSecond = "";
  let cancelTick: (() => void) | undefined;
  let cancelMidnight: (() => void) | undefined;
  let listOfDay: ListOfDay | undefined;
  let isDisposed = false;
  let areComputersHeld = false;

  function setTimers(): void {
    const isWatched = !listeners.isEmpty && !isDisposed;
    keeper.watch(isWatched);
    const isLive = isWatched && !areComputersHeld && !show.isHeld && !suspense.spin?.isTurning;
    const deadline = deadlineOf(show);
    deadlines.follow(deadline, show.freshFrom, isLive && !show.isHalted);
    computers.follow(isLive && !(deadline && show.isHalted) ? show : undefined);
    cancelMidnight?.();
    cancelMidnight =
      isWatched && show.match?.day !== undefined ? atMidnight(now, setTimer, publish) : undefined;
    cancelTick?.();
    const isTicking = isWatched && show.clock.since !== undefined;
    cancelTick = isTicking ? setTimer(tick, 1000 - (elapsedAt(show.clock, now()) % 1000)) : undefined;
  }

  function tick(): void {
    if (Math.round(elapsedAt(show.clock, now()) / 1000) % secondsBetweenClockWrites === 0) store?.saveClock();
    publish();
  }

  function publish(): void {
    setTimers();
    snapshot = undefined;
    listeners.notify();
  }

  function become(next: Show): void {
    const [old, { match }] = [show.match, next];
    const isSameMatch = match && match.id === old?.id;
    const hasEnded = isSameMatch && phaseOf(match) === "over" && phaseOf(old) !== "over";
    const hasChanged = match?.game !== old?.game;
    const isMove = hasChanged && isSameMatch && !next.notice;
    if (hasChanged) suspense.end();
    if (isMove) suspense.follow(old.game, match.game);
    const revision = Math.max(next.revision, show.revision + Number(hasChanged));
    const isSameRound = isMove && roundsPlayed(match) === roundsPlayed(old);
    show = {
      ...next,
      ...(hasChanged && !isSameRound && { freshFrom: revision }),
      ...(hasChanged && { movedFrom: isMove ? depthOf(old.game) : undefined }),
      ...(hasEnded && { match: { ...match, endedAt: now() } }),
      revision,
      clock: runClock(next.clock, clockShouldRun(next), now()),
    };
    if (hasChanged) void keepTry(show, surroundings)?.then(publish);
    if (!hasEnded) return;
    const isPractice = match.day !== undefined && dailyStatusOf(show, surroundings)?.daily?.isPractice;
    void surroundings.results?.add(show, now(), isPractice).then(publish);
  }

  function run(
    command: Parameters<typeof perform>[1],
    sender: SendOptions,
    isTimed?: true,
  ): MaybePromise<GameError | undefined> {
    const accept = (next: Show): undefined => {
      become(next);
      // Merely opening a page writes nothing.
      if (!command.type.startsWith("setDefault")) store?.save();
    };
    const refuse = (error: unknown): GameError => {
      if (error instanceof RefusedAfterDraw) {
        accept(error.show);
        return refuse(error.cause);
      }

      if (!isGameError(error)) throw error;
      if (!isPrivate(sender))
        show = { ...show, notice: { code: "refused", error: error.code, message: error.message } };
      return error;
    };
    try {
      const seat = isTimed
        ? undefined
        : checkSender(show, command, sender, Boolean(suspense.spin?.isTurning));
      const notice = keepsNotice.includes(command?.type) ? show.notice : undefined;
      const next = perform({ ...show, notice }, command, surroundings, {
        seat,
        by: sender.by,
        isLasting: sender.isLasting,
        isTimed,
      });
      return next instanceof Promise ? next.then(accept, refuse) : accept(next);
    } catch (error) {
      return refuse(error);
    }
  }

  function runOnceRead(
    command: Parameters<typeof perform>[1],
    sender: SendOptions = {},
  ): MaybePromise<GameError | undefined> {
    if (!store || store.isTaken || show.match || needsNoStoredShow.includes(command?.type))
      return run(command, sender);
    return store
      .catchUp()
      .then(adopt)
      .then(() => run(command, sender));
  }

  const isToStart = (): boolean =>
    settingsOf(show).autoStart &&
    (!show.match || (phaseOf(show.match) === "scores" && show.match.drawn.length === 0));

  /** A list that has failed is shown, and not passed over. */
  function startByItself(): MaybePromise<unknown> {
    if (isDisposed || !isToStart()) return undefined;
    const { isLoading, diagnostics } = listStatusOf(show, defaultList.status);
    if (!show.set || isLoading || hasError(diagnostics)) return undefined;
    return (async () => {
      if (!show.match) await runOnceRead({ type: "startGame" });
      if (show.match && isToStart()) await run({ type: "nextRound" }, {});
    })();
  }

  function takeSnapshot(): SessionSnapshot {
    const listStatus = listStatusOf(show, defaultList.status);
    return {
      ...snapshotOf(show, surroundings, now(), suspense.spin?.before),
      ...((queue.isBusy || listStatus.isLoading) && isToStart() && { screen: "loading", view: undefined }),
      spin: suspense.spin,
      deadline: deadlines.countdown,
      listStatus,
      storageProblem: keeper.problem,
      busy: queue.isBusy,
    };
  }

  async function loadList(list: Exclude<ListOrMaker, (date: string) => unknown>): Promise<boolean> {
    const loading = defaultList.load((isStale) => loadDefaultList(list, session, fallbackSet, isStale));
    publish();
    await loading.then(() => queue.done);
    return !hasError(defaultList.status.diagnostics);
  }

  /** Set-up shows why a day's list could not be had. */
  async function backToSetup(): Promise<undefined> {
    if (show.match) await queue.add(() => run({ type: "closeGame" }, {}));
    await queue.add(() => run({ type: "showScreen", screen: "setup" }, {}));
    return void publish();
  }

  async function send(given: unknown, from?: SendOptions): Promise<GameError | undefined> {
    if (isDisposed) return disposed();
    const sender = { as: from?.as, revision: from?.revision, by: from?.by, isLasting: from?.isLasting };
    let command = given as SessionCommand;
    const malformed = sender.as === undefined ? undefined : errorOf(() => (command = seatCommand(given)));
    if (malformed) return malformed;
    if (command?.type === "holdComputers") {
      areComputersHeld = command.isHeld;
      return void publish();
    }
    if (command?.type === "setDefaultList") {
      const { list } = command;
      listOfDay = typeof list === "function" ? new ListOfDay((date) => loadList(list(date)), now) : undefined;
      return void (await (typeof list === "function" ? listOfDay!.load(show) : loadList(list)));
    }
    const asked = listOfDay;
    if (asked && !(await asked.isReadyFor(command, show)) && asked === listOfDay) return backToSetup();
    const toRun = command;
    const outcome = queue.add(() => runOnceRead(toRun, sender));
    const started = leadsToStart.includes(command?.type) && queue.add(startByItself);
    if (!(isGameError(outcome) && isPrivate(sender))) publish();
    if (started) await Promise.all([outcome, started]);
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
    surroundings.tries = new FirstTries(keeper, `word-peril:days:${resultsKey ?? name}`);
    store =
      storage &&
      new ShowStore(keeper, name, {
        played: surroundings.played,
        current: () => ({ show, elapsed: Math.round(elapsedAt(show.clock, now())) }),
        onRead: () => void (show.screen === "loading" || queue.add(adopt)),
      });
    await store?.catchUp();
    await adopt();
    await startByItself();
  }

  async function saved(): Promise<void> {
    await queue.done;
    if (show.clock.since !== undefined) store?.saveClock();
    await keeper.settle();
    // A read that worked at last may have brought a show back.
    await queue.done;
    await keeper.idle();
  }

  const session: Session = {
    ready: Promise.resolve(queue.add(resume)),
    getSnapshot() {
      const { left = 0, isRunning } = deadlines.countdown ?? {};
      const second = `${Math.floor(elapsedAt(show.clock, now()) / 1000)} ${Math.ceil(left / 1000)} ${isRunning} ${show.match?.day && dayAt(now())}`;
      if (second !== snapshotSecond) snapshot = undefined;
      snapshotSecond = second;
      return (snapshot ??= takeSnapshot());
    },
    subscribe: listeners.add,
    send,
    async hasGameUnder(storageKey) {
      const other = createSession({ storage, storageKey, variant, findVariant, now, setTimer });
      await other.ready;
      await other.dispose();
      return other.getGame() !== undefined;
    },
    pastGames: async () => (await surroundings.results?.read()) ?? [],
    getGame: () => show.match?.game,
    saved: async () => (isDisposed ? undefined : saved()),
    async dispose(how) {
      const wasDisposed = isDisposed;
      isDisposed = true;
      defaultList.cancel();
      setTimers();
      await (wasDisposed ? keeper.idle() : saved());
      show = { ...show, clock: runClock(show.clock, false, now()) };
      snapshot = undefined;
      suspense.end();
      keeper.close();
      if (!how?.erase) return;
      await store?.erase();
      if (resultsKey === undefined && settingsOf(show).daily) await surroundings.tries?.erase();
      // Any other record of played puzzles may be shared.
      if (playedKey === (await storageKey)) await surroundings.played.erase();
    },
  };
  return session as Session<Move, Data>;
}
