import { dayAt, dayOf } from "../../daily/days";
import { flawOfDate } from "../../daily/schedule";
import { type GameError, invalidSetup } from "../../history/error";
import { keptWhere, noChoices } from "../../session/choices";
import { reportEvents } from "../../session/events";
import { fetchPart } from "../../session/list-source";
import { Runtime } from "../../session/runtime";
import { StorageSync } from "../../storage/sync";
import type { GameStorage } from "../../storage/storage";
import { effectsOf, type Places } from "./effects";
import { eventsBetween, isLoading, program } from "./program";
import type { ListSession, ListSessionOptions, Session, SessionOptions } from "./protocol";
import { resultsOf } from "./result";
import type { State } from "./state";
import { openStatistics, type Statistics } from "./statistics";

const noDefaults = { list: "", minLength: 0, maxLength: 0, numWords: 0, daily: false, hard: false };

/** Starts either kind of session. No command waits for storage, so each acts at once. */
function start(options: Omit<ListSessionOptions, "findList" | "storageKey">, places: Places): ListSession {
  const hasLists = places.findList !== undefined;
  const defaults = { ...noDefaults, ...keptWhere(options.defaults ?? {}, (_, value) => value !== undefined) };
  const state: State = {
    given: options,
    hasLists,
    choices: { defaults, remembered: noChoices, isLocked: options.locked === true },
    areChoicesRead: !hasLists,
    date: options.date,
    lengths: [],
    diagnostics: [],
    shelf: [],
    isWatched: false,
  };
  const runtime = new Runtime(program, state, options);
  const { perform, ...queries } = effectsOf(runtime.sync, places, runtime.send);
  runtime.perform = perform;
  const refusal = runtime.send({ type: "open" });
  if (refusal) throw refusal;
  const getResults: ListSession["getResults"] = () => resultsOf(runtime.state, (options.now ?? Date.now)());
  reportEvents(runtime, eventsBetween, getResults, options.onEvent);
  const loaded = (): Promise<void> => runtime.until((state) => !isLoading(state));
  return {
    ...queries,
    getResults,
    ready: loaded(),
    getSnapshot: runtime.getSnapshot as ListSession["getSnapshot"],
    subscribe: runtime.subscribe,
    send: (command) => runtime.send({ type: "command", command }) as GameError | undefined,
    saved: () => runtime.saved(loaded),
    dispose: () => runtime.dispose(),
  };
}

/** Starts a game, or resumes the saved one. Throws a `GameError` for a bad set-up. */
export function createSession(options: SessionOptions): Session {
  const { daily = false, date, now = Date.now, storageKey: gameKey, seed, statisticsKey } = options;
  const flaw = daily && date !== undefined && flawOfDate(date, dayAt(now()));
  if (flaw) throw invalidSetup(flaw.message);
  // Treat today's date as no date, so that both open the same game.
  const pastDate = date !== undefined && dayOf(date) < dayAt(now()) ? date : undefined;
  return start(
    { ...options, date: pastDate, defaults: { daily } },
    { gameKey, seed, statisticsKey },
  ) as Session;
}

/** Starts on the player's last choices. `ready` resolves once their words are loaded, or have failed to be. */
export function createSessionWithLists(options: ListSessionOptions): ListSession {
  return start(options, {
    ...options,
    gameKey: options.gameKey ?? options.storageKey ?? "default",
    reader: () => fetchPart(import("./from-shelf")),
  });
}

/** The statistics in a storage, with no game. */
export function readStatistics(
  storage: GameStorage,
  options: Pick<SessionOptions, "onError" | "statisticsKey"> = {},
): Promise<Statistics> {
  return openStatistics(new StorageSync(storage, options), options.statisticsKey).read();
}
