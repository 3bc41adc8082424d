import { invalidAction, invalidSetup, wrongPhase } from "../../history/error";
import { limits } from "../../limits";
import type { MaybePromise } from "../../storage/storage";
import { applyAction, createGame, redo, timelineOf, undo, type Game } from "../game/game";
import { viewGame } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { secondsLeft } from "./clock";
import { takeSet } from "./loaded-set";
import type { CountingCache } from "./played";
import type { SessionCommand } from "./protocol";
import { checkSettings, choose, replaceDefaults, resolveSettings } from "./settings";
import { noGame, playableSet, puzzlesLeft, type Show } from "./state";

/** What a session is given, so that no rule has to reach for it. */
export interface Surroundings {
  cache: CountingCache;
  random(): number;
  now(): number;
}

function runningGame({ game }: Show): Game {
  if (!game) throw wrongPhase("No game is running. Start one first.");
  return game;
}

function refuseDuringGame({ game }: Show): void {
  if (game) throw wrongPhase("A game is running. End it and close it first.");
}

function loadedSet(show: Show): Puzzleset {
  const set = playableSet(show);
  if (!set) throw invalidSetup("No puzzle set is loaded.");
  return set;
}

export async function recount(show: Show, cache: CountingCache): Promise<Show> {
  const set = playableSet(show);
  const unplayed = set ? await cache.countUnplayed(set) : 0;
  return { ...show, unplayed, screen: unplayed > 0 && show.screen === "players" ? "players" : "setup" };
}

/** A running game keeps its own set, and so does a host who chose one. */
export function withDefaultSet(show: Show): Show {
  if (!show.defaultSet || (show.set && (show.game || show.isChosen))) return show;
  return { ...show, set: show.defaultSet, isChosen: false };
}

export function offerSet(show: Show, puzzleset: unknown, isFallback = false): Show {
  const defaultSet = takeSet(puzzleset);
  if (isFallback) return withDefaultSet({ ...show, defaultSet });
  const isChosen = show.isChosen && (show.defaultId ?? defaultSet.id) === defaultSet.id;
  return withDefaultSet({ ...show, defaultSet, defaultId: defaultSet.id, isChosen });
}

function recountIfChanged(before: Show, after: Show, cache: CountingCache): MaybePromise<Show> {
  return playableSet(before) === playableSet(after)
    ? after
    : recount({ ...after, cleared: undefined }, cache);
}

function startGame(show: Show, names: readonly string[] | undefined): Show {
  refuseDuringGame(show);
  loadedSet(show);
  if (puzzlesLeft(show) === 0) return { ...show, notice: { code: "set-used-up" } };
  const settings = names ? choose(show.settings, checkSettings({ players: names })) : show.settings;
  const { players, rules } = resolveSettings(settings);
  const game = createGame({ players: players.filter((name) => name.trim()), rules });
  return { ...show, settings, game, cleared: undefined };
}

async function nextRound(show: Show, force: boolean, { cache, random, now }: Surroundings): Promise<Show> {
  const game = runningGame(show);
  if (timelineOf(game).now.phase !== "scores") throw wrongPhase("A round starts only from the score screen.");
  const { minutes, order } = resolveSettings(show.settings);
  const isShort =
    minutes > 0 && show.rounds > 0 && secondsLeft(show.clock, minutes, now()) <= limits.shortTime;
  if (isShort && !force && puzzlesLeft(show) > 0) return { ...show, notice: { code: "time-short" } };

  const held = show.drawn[show.rounds];
  const { puzzle, unplayed } = held
    ? { puzzle: held, unplayed: show.unplayed }
    : await cache.drawAndCount(loadedSet(show), { order, random });
  if (!puzzle) return { ...show, unplayed: 0, notice: { code: "set-used-up" } };
  const started = applyAction(game, { type: "startRound", puzzle });
  const drawn = held ? show.drawn : [...show.drawn, puzzle];
  return { ...show, game: started, rounds: show.rounds + 1, drawn, unplayed };
}

function step(show: Show, direction: "undone" | "redone"): Show {
  if (!show.game) return show;
  const game = direction === "undone" ? undo(show.game) : redo(show.game);
  if (game === show.game) return show;
  const event = viewGame(direction === "undone" ? show.game : game).last!;
  const rounds = show.rounds + (event.type !== "roundStarted" ? 0 : direction === "undone" ? -1 : 1);
  return { ...show, game, rounds, notice: { code: direction, event } };
}

async function resetPlayed(show: Show, cache: CountingCache): Promise<Show> {
  refuseDuringGame(show);
  const cleared = [...(show.cleared ?? []), ...(await cache.reset(loadedSet(show)))];
  return recount({ ...show, cleared, notice: { code: "played-reset" } }, cache);
}

async function undoReset(show: Show, cache: CountingCache): Promise<Show> {
  await cache.markPlayed(loadedSet(show), show.cleared ?? []);
  return recount({ ...show, cleared: undefined, notice: { code: "reset-undone" } }, cache);
}

/** The show after a command. Only a command that needs storage returns a promise. */
export function perform(show: Show, command: SessionCommand, surroundings: Surroundings): MaybePromise<Show> {
  const { cache } = surroundings;
  switch (command?.type) {
    case "choosePuzzleset": {
      refuseDuringGame(show);
      const isChosen = command.puzzleset !== undefined;
      const set = isChosen ? takeSet(command.puzzleset) : show.defaultSet;
      return recount({ ...show, set, isChosen, cleared: undefined, screen: "setup" }, cache);
    }
    case "setDefaultPuzzleset":
      return recountIfChanged(show, offerSet(show, command.puzzleset, command.fallback), cache);
    case "chooseSettings":
      return recountIfChanged(
        show,
        { ...show, settings: choose(show.settings, checkSettings(command.settings)) },
        cache,
      );
    case "setDefaultSettings":
      return recountIfChanged(
        show,
        { ...show, settings: replaceDefaults(show.settings, checkSettings(command.settings)) },
        cache,
      );
    case "resetPlayed":
      return resetPlayed(show, cache);
    case "showScreen":
      refuseDuringGame(show);
      if (command.screen === "setup") return { ...show, screen: "setup" };
      if (command.screen !== "players") throw invalidAction('screen must be "setup" or "players".');
      loadedSet(show);
      return puzzlesLeft(show) > 0
        ? { ...show, screen: "players" }
        : { ...show, notice: { code: "set-used-up" } };
    case "startGame":
      return startGame(show, command.players);
    case "nextRound":
      return nextRound(show, command.force === true, surroundings);
    case "undo":
      return show.cleared ? undoReset(show, cache) : step(show, "undone");
    case "redo":
      return step(show, "redone");
    case "pauseClock":
    case "resumeClock":
      runningGame(show);
      return { ...show, isPaused: command.type === "pauseClock" };
    case "closeGame":
      if (timelineOf(runningGame(show)).now.phase !== "over")
        throw wrongPhase("End the game before closing it.");
      return recount(withDefaultSet({ ...show, ...noGame, screen: "players" }), cache);
    default:
      // A round that came from outside would put the count of drawn puzzles out of step.
      if ((command?.type as string) === "startRound")
        throw invalidAction("A session draws its own puzzles: send nextRound.");
      return { ...show, game: applyAction(runningGame(show), command) };
  }
}
