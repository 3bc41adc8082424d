import { atMidnight, dateOf, dayAt, dayOf } from "../daily/days";
import { flawOfDate } from "../daily/schedule";
import { type DailyStatus, FirstTries, type Streak } from "../daily/tries";
import {
  errorOf,
  type GameError,
  type GameErrorCode,
  invalidAction,
  invalidSetup,
  wrongPhase,
} from "../history/error";
import { freshSeed } from "../random";
import { disposed, type GameSession } from "../session/contract";
import { Listeners } from "../session/listeners";
import type { StorageError, StorageErrorCode } from "../storage/error";
import { Keeper } from "../storage/keeper";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import { type SetTimer, systemTimer } from "../storage/timers";
import { isText } from "../type-guards";
import { applyAction, createGame, type Game, type Setup, tableOf } from "./game";
import { type MissingLetter, missingLetter } from "./hard-mode";
import { type Games, resumeGames, SavedGames } from "./saved-games";
import type { Action } from "./state";
import { openStatistics, type Statistics } from "./statistics";
import { commandOfKey, rowOf } from "./typing";
import { type GameView, viewGame } from "./view";

/** A game's set-up, and where to keep things. Without a `seed`, each game gets a random one. */
export interface SessionOptions extends Omit<Setup, "seed" | "day"> {
  /** The word of the day: one word, the same for everyone, and no new game until the next day. */
  daily?: boolean;
  /** With `daily`, plays this past day, written as 2027-01-31, in place of today. */
  date?: string;
  now?: () => number;
  setTimer?: SetTimer;
  seed?: Setup["seed"];
  storage?: GameStorage;
  /** Names a saved game, to be resumed if its rules are the same. Without it only statistics are kept. */
  storageKey?: MaybePromise<string>;
  onError?: (error: StorageError) => void;
}

/** What can be asked of a session. */
export type SessionCommand =
  | Action
  | { type: "newGame" }
  /** Keeps the letters of a guess that is being typed, so that they outlast a reload. */
  | { type: "type"; text: string }
  /** A letter, `Backspace` or `Enter`, which guesses or goes on. */
  | { type: "pressKey"; key: string };

/** A session at one moment. */
export interface SessionSnapshot {
  view: GameView;
  /** What `type` last gave, until a move is made. */
  typed?: string;
  /** That, as the open row shows it: after the given letter. */
  row?: string;
  /** Why the guess that Enter made does not count, until the next command. */
  refusal?: GameErrorCode;
  /** With the refusal `missing-letter`, which letter. */
  missing?: MissingLetter;
  /** Both are present in a daily game. */
  daily?: DailyStatus;
  streak?: Streak;
  storageProblem?: StorageErrorCode;
}

/** Games of Wordguess one after another, saved as they go. Wait for `ready` before the first move. */
export interface Session extends GameSession<SessionSnapshot, SessionCommand> {
  /** Acts at once. A refused action changes nothing, and returns its error. */
  send(command: SessionCommand): GameError | undefined;
  readStatistics(): Promise<Statistics>;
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
  const {
    storage = createMemoryStorage(),
    storageKey,
    daily,
    now = Date.now,
    setTimer = systemTimer,
  } = options;
  const date = daily ? options.date : undefined;
  const flaw = date === undefined ? undefined : flawOfDate(date, dayAt(now()));
  if (flaw) throw invalidSetup(flaw.message);
  // Today's game is the same one, however it was asked for.
  const pastDay = date !== undefined && dayOf(date) < dayAt(now()) ? dayOf(date) : undefined;
  const wantedDay = (): number => pastDay ?? dayAt(now());
  const newGame = (): Game =>
    createGame({
      ...options,
      ...(daily && { day: wantedDay(), numWords: 1 }),
      seed: options.seed ?? freshSeed(),
    });
  let typed = "";
  let refused: Pick<SessionSnapshot, "refusal" | "missing"> | undefined;
  let isDisposed = false;
  const listeners = new Listeners(watch);
  const keeper = new Keeper(storage, { onError: options.onError, problemChanged: publish });
  const statistics = openStatistics(keeper);
  let games: Games = [newGame()];
  let snapshot: SessionSnapshot = { view: viewGame(games[0]) };
  let store: SavedGames | undefined;
  let tries: FirstTries | undefined;
  let cancelMidnight: (() => void) | undefined;

  function watch(): void {
    const isWatched = !listeners.isEmpty && !isDisposed;
    keeper.watch(isWatched);
    cancelMidnight?.();
    cancelMidnight = isWatched && daily ? atMidnight(now, setTimer, () => (watch(), publish())) : undefined;
  }

  /** A game's seed is its own unless the program gave one, and then a past day's game is told apart by that. */
  const tryOf = (game: Game): { day: number; id: string } => ({
    day: tableOf(game).day!,
    id: `${tableOf(game).seed}${pastDay === undefined ? "" : " late"}`,
  });

  function keepTry(view: GameView): void {
    if (!daily || (view.guesses.length === 0 && view.phase !== "over")) return;
    const { day, id } = tryOf(games[0]);
    const isSolved = view.phase === "over" ? view.solved > 0 : undefined;
    void tries?.keep(day, { id, isLate: pastDay !== undefined, isSolved })?.then(() => publish());
  }

  function publish(view = snapshot.view): void {
    snapshot = {
      view,
      ...(typed && { typed, row: rowOf(typed, view) }),
      ...refused,
      ...tries?.status(tryOf(games[0]), dayAt(now())),
      ...(keeper.problem && { storageProblem: keeper.problem }),
    };
    listeners.notify();
  }

  function adopt(): void {
    void store!.take((saved) => {
      const [own] = games;
      games = resumeGames(own, saved);
      if (games[0] === own) return;
      typed = saved.typed;
      keepTry(viewGame(games[0]));
      publish(viewGame(games[0]));
    });
  }

  async function resume(): Promise<void> {
    if (daily) {
      const { minLength, maxLength } = tableOf(games[0]).rules;
      tries = new FirstTries(keeper, `wordguess:days:${(await storageKey) ?? ""}:${minLength}:${maxLength}`);
      await tries.read();
      publish();
    }
    if (storageKey === undefined) return;
    // Each set of rules has its own saved game, so that changing them loses none.
    const { minLength, maxLength, maxGuesses = 0, numWords, hard, firstLetter } = tableOf(games[0]).rules;
    const key = [
      daily ? "wordguess:daily" : "wordguess:game",
      await storageKey,
      minLength,
      maxLength,
      maxGuesses,
      numWords,
      options.seed ?? "",
      ...(pastDay === undefined ? [] : [dateOf(pastDay)]),
      // The day's word has one game, or it could be played again under other rules.
      ...(daily ? [] : [hard && "hard", firstLetter === false && "blank"].filter(Boolean)),
    ].join(":");
    store = new SavedGames(keeper, key, options.words, () => ({ games, typed }), adopt);
    await store.catchUp();
  }

  function after(command: Exclude<SessionCommand, { type: "pressKey" }>): Games {
    const [game, ...waiting] = games;
    if (command?.type === "type") {
      if (!isText(command.text)) throw invalidAction("type needs a text.");
      return games;
    }
    if (command?.type === "newGame" && daily && tableOf(game).day === wantedDay())
      throw wrongPhase("There is one word a day. Come back tomorrow.");
    return command?.type === "newGame"
      ? [waiting.shift() ?? newGame(), ...waiting]
      : [applyAction(game, command), ...waiting];
  }

  function send(command: SessionCommand): GameError | undefined {
    if (isDisposed) return disposed();
    if (command?.type === "pressKey") return pressKey(String(command.key));
    const error = errorOf(() => (games = after(command)));
    if (error) return error;
    const view = command.type === "type" ? snapshot.view : viewGame(games[0]);
    typed = command.type === "type" ? command.text : "";
    refused = undefined;
    if ((command.type === "guess" || command.type === "giveUp") && view.result && !snapshot.daily?.isPractice)
      statistics.count(view);
    keepTry(view);
    void ready.then(() => store?.save());
    publish(view);
    return undefined;
  }

  function pressKey(key: string): GameError | undefined {
    const command = commandOfKey(key, typed, snapshot.view);
    const error = command && send(command);
    if (!error || command.type !== "guess") return error;
    const missing = error.code === "missing-letter" && missingLetter(snapshot.view.guesses, command.word);
    refused = { refusal: error.code, ...(missing && { missing }) };
    publish();
    return error;
  }

  const ready = resume();
  const saved = (): Promise<void> => ready.then(() => keeper.settle());
  return {
    ready,
    getSnapshot: () => snapshot,
    subscribe: listeners.add,
    send,
    readStatistics: statistics.read,
    saved,
    dispose() {
      isDisposed = true;
      cancelMidnight?.();
      return saved().then(() => keeper.close());
    },
  };
}
