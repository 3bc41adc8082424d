import { invalidAction, invalidSetup, wrongPhase } from "../../history/error";
import { limits } from "../../limits";
import type { MaybePromise } from "../../storage/storage";
import { applyAction, createGame, redo, timelineOf, undo, type Game } from "../game/game";
import { viewGame } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keysOf } from "./answers";
import { secondsLeft } from "./clock";
import { takeSet } from "./loaded-set";
import type { PlayedPuzzles } from "./played";
import type { SessionCommand } from "./protocol";
import { offerSet, resumeShow, withDefaultSet } from "./resume";
import { checkSettings, choose, replaceDefaults, resolveSettings } from "./settings";
import type { FoundShows } from "./show-store";
import { noGame, playableSet, puzzlesLeft, type Show } from "./state";

/** What a session is given, so that no rule has to reach for it. */
export interface Surroundings {
  played: PlayedPuzzles;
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

/** Reads which of the set's puzzles are played, and leaves the names if that is all of them. */
export async function recount(show: Show, played: PlayedPuzzles): Promise<Show> {
  const set = playableSet(show);
  const keys = set && (await played.read(set));
  // A show can be stored while its played puzzles could not be.
  if (keys && keysOf(show.drawn).some((key) => !keys.has(key))) void played.mark(set, show.drawn);
  return {
    ...show,
    screen: show.screen === "players" && puzzlesLeft(show, played) > 0 ? "players" : "setup",
  };
}

function recountIfChanged(before: Show, after: Show, played: PlayedPuzzles): MaybePromise<Show> {
  return playableSet(before) === playableSet(after)
    ? after
    : recount({ ...after, cleared: undefined }, played);
}

function startGame(show: Show, names: readonly string[] | undefined, played: PlayedPuzzles): Show {
  refuseDuringGame(show);
  loadedSet(show);
  if (puzzlesLeft(show, played) === 0) return { ...show, notice: { code: "set-used-up" } };
  const settings = names ? choose(show.settings, checkSettings({ players: names })) : show.settings;
  const { players, rules } = resolveSettings(settings);
  const game = createGame({ players: players.filter((name) => name.trim()), rules });
  return { ...show, settings, game, cleared: undefined };
}

async function nextRound(show: Show, force: boolean, { played, random, now }: Surroundings): Promise<Show> {
  const game = runningGame(show);
  if (timelineOf(game).now.phase !== "scores") throw wrongPhase("A round starts only from the score screen.");
  const { minutes, order } = resolveSettings(show.settings);
  const isShort =
    minutes > 0 && show.rounds > 0 && secondsLeft(show.clock, minutes, now()) <= limits.shortTime;
  if (isShort && !force && puzzlesLeft(show, played) > 0) return { ...show, notice: { code: "time-short" } };

  const held = show.drawn[show.rounds];
  const puzzle = held ?? (await played.draw(loadedSet(show), order === "file" ? 0 : random(), show.drawn));
  if (!puzzle) return { ...show, notice: { code: "set-used-up" } };
  const started = applyAction(game, { type: "startRound", puzzle });
  const drawn = held ? show.drawn : [...show.drawn, puzzle];
  return { ...show, game: started, rounds: show.rounds + 1, drawn };
}

function step(show: Show, direction: "undone" | "redone"): Show {
  if (!show.game) return show;
  const game = direction === "undone" ? undo(show.game) : redo(show.game);
  if (game === show.game) return show;
  const event = viewGame(direction === "undone" ? show.game : game).last!;
  const rounds = show.rounds + (event.type !== "roundStarted" ? 0 : direction === "undone" ? -1 : 1);
  return { ...show, game, rounds, notice: { code: direction, event } };
}

async function resetPlayed(show: Show, played: PlayedPuzzles): Promise<Show> {
  refuseDuringGame(show);
  const cleared = [...(show.cleared ?? []), ...(await played.reset(loadedSet(show)))];
  return recount({ ...show, cleared, notice: { code: "played-reset" } }, played);
}

async function undoReset(show: Show, played: PlayedPuzzles): Promise<Show> {
  await played.mark(loadedSet(show), show.cleared ?? []);
  return recount({ ...show, cleared: undefined, notice: { code: "reset-undone" } }, played);
}

function closeGame(show: Show): Show {
  if (timelineOf(runningGame(show)).now.phase !== "over") throw wrongPhase("End the game before closing it.");
  const closed = withDefaultSet({ ...show, ...noGame, screen: "players" });
  return show.earlier.length > 0 ? resumeShow(closed, show.earlier as FoundShows) : closed;
}

/** The show after a command. Only a command that needs storage returns a promise. */
export function perform(show: Show, command: SessionCommand, surroundings: Surroundings): MaybePromise<Show> {
  const { played } = surroundings;
  switch (command?.type) {
    case "choosePuzzleset": {
      refuseDuringGame(show);
      const isChosen = command.puzzleset !== undefined;
      const set = isChosen ? takeSet(command.puzzleset) : show.defaultSet;
      return recount({ ...show, set, isChosen, cleared: undefined, screen: "setup" }, played);
    }
    case "setDefaultPuzzleset":
      return recountIfChanged(show, offerSet(show, takeSet(command.puzzleset), command.fallback), played);
    case "chooseSettings":
      return recountIfChanged(
        show,
        { ...show, settings: choose(show.settings, checkSettings(command.settings)) },
        played,
      );
    case "setDefaultSettings":
      return recountIfChanged(
        show,
        { ...show, settings: replaceDefaults(show.settings, checkSettings(command.settings)) },
        played,
      );
    case "resetPlayed":
      return resetPlayed(show, played);
    case "showScreen":
      refuseDuringGame(show);
      if (command.screen === "setup") return { ...show, screen: "setup" };
      if (command.screen !== "players") throw invalidAction('screen must be "setup" or "players".');
      loadedSet(show);
      return puzzlesLeft(show, played) > 0
        ? { ...show, screen: "players" }
        : { ...show, notice: { code: "set-used-up" } };
    case "startGame":
      return startGame(show, command.players, played);
    case "nextRound":
      return nextRound(show, command.force === true, surroundings);
    case "undo":
      return show.cleared ? undoReset(show, played) : step(show, "undone");
    case "redo":
      return step(show, "redone");
    case "pauseClock":
    case "resumeClock":
      runningGame(show);
      return { ...show, isPaused: command.type === "pauseClock" };
    case "closeGame":
      return recount(closeGame(show), played);
    default:
      // A round that came from outside would put the count of drawn puzzles out of step.
      if ((command?.type as string) === "startRound")
        throw invalidAction("A session draws its own puzzles: send nextRound.");
      return { ...show, game: applyAction(runningGame(show), command) };
  }
}
