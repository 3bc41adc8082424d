import { dayAt } from "../daily";
import { errorOf, invalidAction, wrongPhase, type GameError } from "../history/error";
import { Listeners } from "../listeners";
import { freshSeed } from "../random";
import type { StorageError, StorageErrorCode } from "../storage/error";
import { Keeper } from "../storage/keeper";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import { isText } from "../type-guards";
import { applyAction, createGame, tableOf, type Game, type Setup } from "./game";
import { resumeGames, SavedGames, type Games } from "./saved-games";
import type { Action } from "./state";
import { openStatistics, type Statistics } from "./statistics";
import { viewGame, type GameView } from "./view";

/** A game's set-up, and where to keep things. Without a `seed`, each game gets a random one. */
export interface SessionOptions extends Omit<Setup, "seed" | "day"> {
  /** The word of the day: one word, the same for everyone, and no new game until the next day. */
  daily?: boolean;
  now?: () => number;
  seed?: Setup["seed"];
  storage?: GameStorage;
  /** Names a saved game, to be resumed if its rules are the same. Without it only statistics are kept. */
  storageKey?: MaybePromise<string>;
  onError?: (error: StorageError) => void;
}

/** `type` keeps the letters of a guess that is being typed, so that they outlast a reload. */
export type SessionCommand = Action | { type: "newGame" } | { type: "type"; text: string };

/** A session at one moment. */
export interface SessionSnapshot {
  view: GameView;
  /** What `type` last gave, until a move is made. */
  typed?: string;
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
  send(command: SessionCommand): GameError | undefined;
  readStatistics(): Promise<Statistics>;
  /** Resolves once everything so far has been written. */
  saved(): Promise<void>;
}

/** The statistics in a storage, with no game. */
export function readStatistics(
  storage: GameStorage,
  options: Pick<SessionOptions, "onError"> = {},
): Promise<Statistics> {
  return openStatistics(new Keeper(storage, options)).read();
}

/** Starts a game, or resumes the saved one. Throws a `GameError` for a bad set-up. */
export function createSession(options: SessionOptions): Session {
  const { storage = createMemoryStorage(), storageKey, daily, now = Date.now } = options;
  const newGame = (): Game =>
    createGame({
      ...options,
      ...(daily && { day: dayAt(now()), numWords: 1 }),
      seed: options.seed ?? freshSeed(),
    });
  let typed = "";
  const listeners = new Listeners();
  const keeper = new Keeper(storage, { onError: options.onError, problemChanged: publish });
  const statistics = openStatistics(keeper);
  let games: Games = [newGame()];
  let snapshot: SessionSnapshot = { view: viewGame(games[0]) };
  let store: SavedGames | undefined;

  function publish(view = snapshot.view): void {
    snapshot = { view, ...(typed && { typed }), ...(keeper.problem && { storageProblem: keeper.problem }) };
    listeners.notify();
  }

  function adopt(): void {
    void store!.take((saved) => {
      const [own] = games;
      games = resumeGames(own, saved.games);
      if (games[0] === own) return;
      typed = saved.typed;
      publish(viewGame(games[0]));
    });
  }

  async function resume(): Promise<void> {
    if (storageKey === undefined) return;
    // Each set of rules has its own saved game, so that changing them loses none.
    const { minLength, maxLength, maxGuesses = 0, numWords } = tableOf(games[0]).rules;
    const key = [
      daily ? "wordguess:daily" : "wordguess:game",
      await storageKey,
      minLength,
      maxLength,
      maxGuesses,
      numWords,
      options.seed ?? "",
    ].join(":");
    store = new SavedGames(keeper, key, options.words, () => ({ games, typed }), adopt);
    await store.catchUp();
  }

  function after(command: SessionCommand): Games {
    const [game, ...waiting] = games;
    if (command?.type === "type") {
      if (!isText(command.text)) throw invalidAction("type needs a text.");
      return games;
    }
    if (command?.type === "newGame" && daily && tableOf(game).day === dayAt(now()))
      throw wrongPhase("There is one word a day. Come back tomorrow.");
    return command?.type === "newGame"
      ? [waiting.shift() ?? newGame(), ...waiting]
      : [applyAction(game, command), ...waiting];
  }

  const ready = resume();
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
    send(command) {
      const error = errorOf(() => (games = after(command)));
      if (error) return error;
      const view = command.type === "type" ? snapshot.view : viewGame(games[0]);
      typed = command.type === "type" ? command.text : "";
      if ((command.type === "guess" || command.type === "giveUp") && view.result) statistics.count(view);
      void ready.then(() => store?.save());
      publish(view);
      return undefined;
    },
    readStatistics: statistics.read,
    saved: () => ready.then(() => keeper.settle()),
  };
}
