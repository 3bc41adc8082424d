import { type GameError, isGameError } from "../../history/error";
import { freshSeed } from "../../random";
import type { Result } from "../../results/result";
import type { GameSession } from "../../session/contract";
import { reportEvents } from "../../session/events";
import { Runtime } from "../../session/runtime";
import type { Json } from "../../type-guards";
import type { Game } from "../game/game";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { effectsOf } from "./effects";
import { resultsOf } from "./ending";
import { offerSet } from "./lists";
import { giveSet, takeSet } from "./loaded-set";
import { type SessionOptions, variantsOf } from "./options";
import { isRunning, program } from "./program";
import type { SendOptions, SessionCommand, SessionSnapshot } from "./protocol";
import { noResults, type PastGame, pastGamesOf } from "./results";
import { seatCommand } from "./senders";
import { checkSettings } from "./settings";
import { eventsBetween } from "./snapshot";
import { type Show, withSettings } from "./state";

/** A whole show: a set, its played puzzles, the clock and a game. Deadlines run and computers play only while there is a listener or an `onEvent`. */
export interface Session<Move = never, Data extends Json = Json> extends GameSession<
  SessionSnapshot<Data, Move>,
  SessionCommand | Move
> {
  /** Commands run in order. A refused one changes nothing, and resolves to its error. */
  send(command: SessionCommand | Move, options?: SendOptions): Promise<GameError | undefined>;
  /** For the host: pass it to `gameAnswer`, `gameEvents` or `saveGame`. */
  getGame(): Game<Data> | undefined;
  /** For the host: the set that it plays from, with its answers. */
  getPuzzleset(): Puzzleset | undefined;
  /** How the running game, or the last one, has gone so far, for each player. It holds the answers. */
  getResults(): Result[];
  /** The results under `resultsKey`, newest first. */
  pastGames(): Promise<PastGame[]>;
  /** Whether a game is stored under another `storageKey`. */
  hasGameUnder(storageKey: string): Promise<boolean>;
  /** Saves, stops all timers and takes no more commands. `erase` removes what this show stored. */
  dispose(options?: { erase?: boolean }): Promise<void>;
}

function firstShow(options: SessionOptions, variant: Show["variant"]): Show {
  const { spinTime, computerDelay, keepClockRunning, locked, chooseMove, onEvent, puzzleset } = options;
  const settings = { defaults: checkSettings(options), chosen: {} };
  const show: Show = {
    given: {
      spinTime,
      computerDelay,
      keepClockRunning,
      locked,
      variantName: variant?.name ?? "",
      canSeatComputers: chooseMove !== undefined,
      hasOnEvent: onEvent !== undefined,
    },
    ...{ screen: "loading", settings, variant, roster: [], isLocked: locked === true },
    ...{ isChosen: false, defaultList: { diagnostics: [] } },
    ...{ played: new Set(), tries: {}, results: noResults, isStoreRead: false, earlier: [] },
    ...{ revision: 0, freshFrom: 0, counted: [] },
    ...{ isWatched: false, holds: [], clock: { elapsed: 0 }, pastWaits: [] },
  };
  return withSettings(puzzleset ? offerSet(show, takeSet(puzzleset)) : show, settings, { newId: freshSeed });
}

/** Starts a show, or resumes the one in `storage`. Throws a `GameError` for a bad option. */
export function createSession<Move = never, Data extends Json = Json>(
  options: SessionOptions<Move, Data> = {},
): Session<Move, Data> {
  // No closure here may hold `options`, or every session would keep its caller's copy of the set.
  const { storage, storageKey, playedKey, resultsKey, fallbackSet, chooseMove, variant, findVariant } =
    options;
  const { random, now = Date.now, setTimer, onError, onEvent } = options;
  const variants = variantsOf(options);
  const runtime = new Runtime(program, firstShow(options as SessionOptions, variants.own), {
    storage,
    onError,
    random,
    now,
    setTimer,
  });
  const { perform, readResults, erase } = effectsOf(runtime.sync, {
    ...{ storageKey, playedKey, resultsKey, fallbackSet, chooseMove, random, now, onError },
    hasStorage: storage !== undefined,
    findVariant: variants.find,
    current: () => runtime.state,
    send: runtime.send,
  });
  runtime.perform = perform;
  const getResults = (): Result[] => resultsOf(runtime.state, now());
  reportEvents(runtime, eventsBetween, getResults, onEvent as SessionOptions["onEvent"]);

  const session: Session<{ type: string }> = {
    ready: Promise.resolve(runtime.send({ type: "open" })).then(() => undefined),
    getSnapshot: runtime.getSnapshot,
    subscribe: runtime.subscribe,
    async send(given, from) {
      const { as, id, revision, by, isLasting } = from ?? {};
      const command = (as === undefined ? given : seatCommand(given)) as SessionCommand | GameError;
      if (isGameError(command)) return command;
      const refusal = await runtime.send({
        type: "command",
        command,
        sender: { as, id, revision, by, isLasting },
      });
      // The list loads in the background. Only this call waits for it, and other commands go ahead.
      if (command?.type === "setDefaultList" && !refusal)
        await runtime.until(({ defaultList }) => !defaultList.request);
      return refusal;
    },
    getGame: () => runtime.state.match?.game,
    getPuzzleset: () => runtime.state.set && giveSet(runtime.state.set),
    getResults,
    pastGames: () => readResults().then(pastGamesOf),
    async hasGameUnder(storageKey) {
      const other = createSession({ storage, storageKey, variant, findVariant, now, setTimer });
      await other.dispose();
      return other.getGame() !== undefined;
    },
    saved: () => runtime.saved(async () => void (isRunning(runtime.state) && perform({ type: "saveClock" }))),
    async dispose(how) {
      await runtime.dispose();
      if (how?.erase) await erase();
    },
  };
  return session as unknown as Session<Move, Data>;
}
