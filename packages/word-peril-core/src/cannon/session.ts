import { errorOf, invalidAction, invalidSetup, type GameError } from "../history/error";
import { Listeners } from "../listeners";
import { freshSeed } from "../random";
import { RememberedChoices } from "../storage/choices";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import { createMemoryStorage, type GameStorage } from "../storage/storage";
import { isListOf, isText } from "../type-guards";
import { choiceChecks, defaultChoices, type Choices } from "./choices";
import { advance, applyAction, createGame, type Game } from "./game";
import { openHighScores, type Contest } from "./high-scores";
import { isItem } from "./items";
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
  onError?: (error: StorageError) => void;
}

/** Games of Word Cannon one after another, with their choices and high scores. Its methods need no `this`. */
export interface Session {
  /** Resolves once the remembered choices are back. */
  readonly ready: Promise<void>;
  /** The same object until something changes. */
  getSnapshot(): SessionSnapshot;
  subscribe(listener: () => void): () => void;
  /** Acts at once. A refused command changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
  /** Resolves once everything so far has been written. */
  saved(): Promise<void>;
}

// Sums and questions take thought, so they fall more slowly.
const paces = { words: 1, maths: 0.8, trivia: 0.5, pairs: 0.6 };

/** Starts a session. It reads no clock: `advance` tells it how much time has passed. */
export function createSession(options: SessionOptions = {}): Session {
  const listeners = new Listeners();
  const keeper = new Keeper(options.storage ?? createMemoryStorage(), {
    onError: options.onError,
    problemChanged: () => publish(),
  });
  const scores = openHighScores(keeper);
  const remembered = new RememberedChoices<Choices>(
    keeper,
    `cannon:choices:${options.storageKey ?? ""}`,
    choiceChecks,
  );
  let defaults = { ...defaultChoices, ...remembered.check(options.defaults ?? {}) };
  let list: OwnList | undefined;
  let highScore = 0;
  let scoring: Promise<unknown> = Promise.resolve();
  let round:
    { game: Game; choices: Choices; contest: Contest; list?: string; scoreToBeat: number } | undefined;
  let snapshot: SessionSnapshot = { choices: defaults, highScore, isBest: false };

  const choices = (): Choices => remembered.over(defaults);

  function contest(): Contest {
    const { mode, level, name } = choices();
    return { mode, level, name, list: mode === "own" ? (list?.id ?? "none") : undefined };
  }

  function viewOf({
    game,
    choices: { name, mode, level },
    list,
  }: NonNullable<typeof round>): SessionSnapshot["view"] {
    const view = viewGame(game);
    return view.troubles
      ? { ...view, report: { name, mode, level, list, isWon: view.left === 0, items: view.troubles } }
      : view;
  }

  function publish(view = snapshot.view): void {
    snapshot = {
      choices: choices(),
      list: list && { id: list.id, name: list.name, size: list.items.length },
      highScore,
      view,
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
      holdsAim: true,
      seed,
      field,
      rules: { pace, ...rules },
    });
    round = {
      game,
      choices: chosen,
      contest: contest(),
      list: mode === "own" ? list!.name : undefined,
      scoreToBeat: highScore,
    };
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
        ({ list } = command);
        if (list?.isHeir) readHighScore(scores.bequeath(list.id));
        break;
      default:
        return play(command);
    }
    readHighScore();
    publish();
  }

  const ready = remembered.read().then(() => {
    readHighScore();
    publish();
  });
  return {
    ready,
    getSnapshot: () => snapshot,
    subscribe(listener) {
      const unsubscribe = listeners.add(listener);
      keeper.watch(true);
      return () => {
        unsubscribe();
        keeper.watch(!listeners.isEmpty);
      };
    },
    send: (command) => errorOf(() => perform(command)),
    saved: () => ready.then(() => scoring).then(() => keeper.settle()),
  };
}
