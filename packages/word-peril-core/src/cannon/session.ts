import { errorOf, type GameError, invalidAction, invalidSetup } from "../history/error";
import type { Diagnostic } from "../lists/diagnostics";
import { freshSeed } from "../random";
import { RememberedChoices } from "../session/choices";
import { disposed, type GameSession } from "../session/contract";
import { fetchPart, type Handout, hasError, type ListFile, ListLoader } from "../session/list-loader";
import { Listeners } from "../session/listeners";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import { isListOf, isText } from "../type-guards";
import { type Choices, choiceSchemas, defaultChoices } from "./choices";
import type * as FromShelf from "./from-shelf";
import { advance, applyAction, createGame, type Game, type Setup } from "./game";
import { type Contest, openHighScores } from "./high-scores";
import { isItem, type Item, type Level } from "./items";
import type { OwnList, SessionCommand, SessionSnapshot } from "./protocol";
import type { Action } from "./state";
import { sums } from "./sums";
import { viewGame } from "./view";

/** Where a session keeps things, and what it starts from. */
export interface SessionOptions {
  storage?: GameStorage;
  /** Names the remembered choices. */
  storageKey?: string;
  defaults?: Partial<Choices>;
  /** For `play`: the items of a built-in mode, by level. */
  findItems?(mode: "words" | "trivia"): MaybePromise<Readonly<Record<Level, readonly Item[]>>>;
  /** Gives the program's own list, whose id is the default `listId`. */
  findList?(id: string): MaybePromise<ListFile>;
  /** Asked at each `play`. */
  setup?(): Partial<Pick<Setup, "seed" | "rules">>;
  /** A session that has been disposed of. Its game goes on in this one. */
  resumeFrom?: Session;
  onError?: (error: StorageError) => void;
}

/** Games of Word Cannon one after another, with their choices and high scores.  */
export interface Session extends GameSession<SessionSnapshot, SessionCommand> {
  /** Acts at once. A refused command changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
}

interface Round {
  number: number;
  game: Game;
  choices: Choices;
  contest: Contest;
  list?: string;
  scoreToBeat: number;
}

const leftOff = new WeakMap<Session, Round>();
const reader = (): Promise<typeof FromShelf> => fetchPart(import("./from-shelf"));

// Sums and questions take thought, so they fall more slowly.
const paces = { words: 1, maths: 0.8, trivia: 0.5, pairs: 0.6 };

/** Starts a session. It reads no clock: `advance` tells it how much time has passed. */
export function createSession(options: SessionOptions = {}): Session {
  const listeners = new Listeners((isWatched) => keeper.watch(isWatched && !isDisposed));
  const loader: ListLoader = new ListLoader(() =>
    hasError(loader.status.diagnostics) ? publish() : followChoices(),
  );
  const keeper = new Keeper(options.storage ?? createMemoryStorage(), {
    onError: options.onError,
    problemChanged: () => publish(),
  });
  const scores = openHighScores(keeper);
  const remembered = new RememberedChoices<Choices>(
    keeper,
    `cannon:choices:${options.storageKey ?? ""}`,
    choiceSchemas,
  );
  let defaults = { ...defaultChoices, ...remembered.check(options.defaults ?? {}) };
  let list: OwnList | undefined;
  let highScore = 0;
  let scoring: Promise<unknown> = Promise.resolve();
  const place = { storage: keeper.storage, storageKey: options.storageKey ?? "" };
  /** The `listId` that `list` was loaded for, or null once the program has set the list itself. */
  let loadedId: string | null | undefined;
  let round = options.resumeFrom && leftOff.get(options.resumeFrom);
  let screen: SessionSnapshot["screen"] = round ? "game" : "menu";
  let said: readonly Diagnostic[] = [];
  let isDisposed = false;
  let snapshot: SessionSnapshot = {
    screen,
    listStatus: loader.status,
    choices: defaults,
    highScore,
    isBest: false,
    view: round && viewOf(round),
    gameNumber: round?.number,
  };

  const choices = (): Choices => remembered.over(defaults);

  function contest(): Contest {
    const { mode, level, name } = choices();
    return { mode, level, name, list: mode === "own" ? (list?.id ?? "none") : undefined };
  }

  function viewOf({ game, choices: { name, mode, level }, list }: Round): SessionSnapshot["view"] {
    const view = viewGame(game);
    return view.troubles
      ? { ...view, report: { name, mode, level, list, isWon: view.left === 0, items: view.troubles } }
      : view;
  }

  function publish(view = snapshot.view): void {
    snapshot = {
      screen,
      listStatus: {
        ...loader.status,
        id: list?.id === defaults.listId ? undefined : (list?.id ?? (loadedId || undefined)),
      },
      choices: choices(),
      list: list && { id: list.id, name: list.name, size: list.items.length },
      highScore,
      view,
      gameNumber: round?.number,
      isBest: round !== undefined && view!.score > round.scoreToBeat,
      storageProblem: keeper.problem,
    };
    listeners.notify();
  }

  function readHighScore(first?: Promise<unknown>): void {
    const reading: Promise<void> = Promise.all([scoring, first]).then(async () => {
      if (scoring !== reading) return;
      highScore = await scores.read(contest());
      if (round && snapshot.view!.score === 0) round.scoreToBeat = await scores.read(round.contest);
      publish();
    });
    scoring = reading;
  }

  function start({
    items: given,
    seed = freshSeed(),
    rules,
    field,
  }: Extract<SessionCommand, { type: "start" }>): void {
    const chosen = choices();
    const { mode, level, aimAssist } = chosen;
    const items = mode === "maths" ? sums(level) : mode === "own" ? list?.items : given?.[level];
    if (!items)
      throw invalidSetup(
        mode === "own" ? "There is no list. Send setList first." : `The ${mode} mode needs its items.`,
      );
    const pace =
      paces[
        mode !== "own"
          ? mode
          : list!.items.some(({ shown, answers }) => shown !== answers[0])
            ? "pairs"
            : "words"
      ];
    const practice = mode === "own" && chosen.practice;
    const game = createGame({
      items,
      level,
      aimAssist,
      practice,
      seed,
      field,
      rules: { pace, ...rules },
    });
    round = {
      number: (round?.number ?? 0) + 1,
      game,
      choices: chosen,
      contest: contest(),
      list: mode === "own" ? list!.name : undefined,
      scoreToBeat: highScore,
    };
    screen = "game";
    publish(viewOf(round));
  }

  function play(command: Action | { type: "advance"; milliseconds: number }): void {
    if (!round) throw invalidAction("No game has started.");
    const { game, contest } = round;
    round.game =
      command?.type === "advance" ? advance(game, command.milliseconds) : applyAction(game, command);
    if (round.game === game) return;
    const view = viewOf(round)!;
    // Kept at once, so that leaving in mid-game loses no record.
    if (view.score > snapshot.view!.score) readHighScore(scores.submit(contest, view.score));
    publish(view);
  }

  function setList(given: OwnList | undefined): void {
    list = given;
    readHighScore(given?.isHeir ? scores.bequeath(given.id) : undefined);
  }

  /** Brings the own list up to date, and then does what it was wanted for. */
  function load({ handout, isToPlay }: { handout?: string | Handout; isToPlay?: boolean } = {}): void {
    void loader.load(async (isStale) => {
      await opening;
      if (handout && (isText(handout) || !choices().listId)) {
        const handedOut = await (await reader()).choicesOfHandout(place, handout);
        if (handedOut.listId !== choices().listId || choices().mode !== "own")
          void remembered.choose(handedOut, defaults);
      }
      const { mode, listId } = choices();
      const isFile = listId !== "" && listId === defaults.listId && options.findList;
      if (mode === "own" && loadedId !== null && !(isFile && list?.id === listId)) {
        const { listOfFile, listOnShelf } = await reader();
        const loaded = isFile
          ? listOfFile(listId, await options.findList!(listId))
          : await listOnShelf(place, listId);
        if (isStale()) return [];
        [loadedId, said] = [listId, loaded.diagnostics];
        setList(loaded.list);
      }
      const items =
        isToPlay && (mode === "words" || mode === "trivia")
          ? await fetchPart(options.findItems?.(mode))
          : undefined;
      if (isStale()) return [];
      if (isToPlay && mode === "own" && !list) screen = "no-list";
      else if (isToPlay) start({ type: "start", items, ...options.setup?.() });
      return mode === "own" ? said : [];
    });
  }

  function perform(command: SessionCommand): void {
    switch (command?.type) {
      case "start":
        return start(command);
      case "choose":
        void remembered.choose(command.choices, defaults);
        break;
      case "setDefaults":
        defaults = { ...defaultChoices, ...remembered.check(command.choices) };
        break;
      case "setList":
        if (
          command.list &&
          !(isText(command.list.id) && isText(command.list.name) && isListOf(command.list.items, isItem))
        )
          throw invalidSetup("A list needs an id, a name and items.");
        loader.cancel([]);
        [loadedId, said] = [null, []];
        setList(command.list);
        break;
      case "chooseList":
        void remembered.choose({ mode: "own", listId: command.id }, defaults);
        loadedId = undefined;
        load();
        break;
      case "refreshList":
        load();
        break;
      case "openHandout":
        loadedId = undefined;
        load({ handout: command.handout, isToPlay: isText(command.handout) });
        break;
      case "play":
        load({ isToPlay: true });
        break;
      case "leave":
        if (round) play({ type: "pause" });
        screen = "menu";
        break;
      default:
        return play(command);
    }
    followChoices();
  }

  function followChoices(): void {
    const { mode, listId } = choices();
    if (mode === "own" && loadedId !== null && loadedId !== listId && !loader.status.isLoading && !isDisposed)
      load();
    readHighScore();
    publish();
  }

  const opening = remembered.read();
  const ready = opening.then(followChoices);
  const written = (): Promise<void> => ready.then(() => scoring).then(() => keeper.settle());
  const session: Session = {
    ready,
    getSnapshot: () => snapshot,
    subscribe: listeners.add,
    send: (command) => (isDisposed ? disposed() : errorOf(() => perform(command))),
    saved: () => ready.then(() => loader.idle()).then(written),
    dispose() {
      if (round && screen === "game")
        leftOff.set(session, { ...round, game: applyAction(round.game, { type: "pause" }) });
      isDisposed = true;
      loader.cancel();
      return written().then(() => keeper.close());
    },
  };
  return session;
}
