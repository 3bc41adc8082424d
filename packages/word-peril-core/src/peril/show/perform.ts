import { invalidAction, invalidSetup, wrongPhase, type GameError } from "../../history/error";
import { limits } from "../../limits";
import type { MaybePromise } from "../../storage/storage";
import { createGame, redo, undo } from "../game/game";
import { viewGame } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keysOf } from "./answers";
import { secondsLeft } from "./clock";
import { takeSet } from "./loaded-set";
import { phaseOf, playMove, roundsPlayed, type Match } from "./match";
import type { Surroundings } from "./options";
import type { PlayedPuzzles } from "./played";
import type { SessionCommand } from "./protocol";
import { offerSet, resumeShow, withDefaultSet } from "./resume";
import { checkSettings, choose, replaceDefaults, resolveSettings } from "./settings";
import type { FoundShow } from "./show-formats";
import { noMatch, playableSet, puzzlesLeft, settingsOf, type Show } from "./state";

function runningMatch({ match }: Show): Match {
  if (!match) throw wrongPhase("No game is running. Start one first.");
  return match;
}

function refuseDuringGame({ match }: Show): void {
  if (match) throw wrongPhase("A game is running. End it and close it first.");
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
  const drawn = show.match?.drawn ?? [];
  if (keys && keysOf(drawn).some((key) => !keys.has(key))) void played.mark(set, drawn);
  return {
    ...show,
    screen: show.screen === "players" && puzzlesLeft(show, played) > 0 ? "players" : "setup",
  };
}

const wantedVariant = ({ settings }: Show, { ownVariantName }: Surroundings): string =>
  resolveSettings(settings).variantName ?? ownVariantName ?? "";

/** Between games, brings in the variant that the settings name. */
export function withWantedVariant(show: Show, surroundings: Surroundings): MaybePromise<Show> {
  const name = wantedVariant(show, surroundings);
  if (show.match || name === (show.variant?.name ?? "")) return show;
  return surroundings.findVariant(name).then((variant) => ({ ...show, variant }));
}

/** Follows up a change of settings or of the default set. */
function changeTo(before: Show, changed: Show, surroundings: Surroundings): MaybePromise<Show> {
  const recountIfNeeded = (after: Show): MaybePromise<Show> =>
    playableSet(before) === playableSet(after)
      ? after
      : recount({ ...after, cleared: undefined }, surroundings.played);
  const after = withWantedVariant(changed, surroundings);
  return after instanceof Promise ? after.then(recountIfNeeded) : recountIfNeeded(after);
}

function startGame(show: Show, given: readonly string[] | undefined, surroundings: Surroundings): Show {
  refuseDuringGame(show);
  loadedSet(show);
  if (puzzlesLeft(show, surroundings.played) === 0) return { ...show, notice: { code: "set-used-up" } };
  const settings = given ? choose(show.settings, checkSettings({ players: given })) : show.settings;
  const { players, rules, computers = [] } = settingsOf({ ...show, settings });
  if (computers.length > 0 && !surroundings.canSeatComputers)
    throw invalidSetup("Computer players need the option chooseMove.");
  const names = players.filter((name) => name.trim());
  const match: Match = {
    game: createGame({ players: [...names, ...computers.map(({ name }) => name)], rules }),
    drawn: [],
    starts: [],
    rolls: {},
    computers: computers.map(({ level }, index) => ({ player: names.length + index, level })),
    variantName: show.variant?.name,
  };
  return { ...show, settings, match, cleared: undefined };
}

/** A refusal that comes after a puzzle was drawn, which the show must keep for the next try. */
export class RefusedAfterDraw extends Error {
  constructor(
    readonly show: Show,
    cause: unknown,
  ) {
    super("The round could not start.", { cause });
  }
}

async function nextRound(show: Show, force: boolean, { played, random, now }: Surroundings): Promise<Show> {
  const match = runningMatch(show);
  if (phaseOf(match) !== "scores") throw wrongPhase("A round starts only from the score screen.");
  const { minutes, order } = resolveSettings(show.settings);
  const rounds = roundsPlayed(match);
  const isShort = minutes > 0 && rounds > 0 && secondsLeft(show.clock, minutes, now()) <= limits.shortTime;
  if (isShort && !force && puzzlesLeft(show, played) > 0) return { ...show, notice: { code: "time-short" } };

  const held = match.drawn[rounds];
  const puzzle = held ?? (await played.draw(loadedSet(show), order === "file" ? 0 : random(), match.drawn));
  if (!puzzle) return { ...show, notice: { code: "set-used-up" } };
  const dealt = held ? match : { ...match, drawn: [...match.drawn, puzzle] };
  try {
    // A copy, because other sessions share the set and a variant could write on it.
    return {
      ...show,
      match: playMove(dealt, { type: "startRound", puzzle: { ...puzzle } }, show.variant, random),
    };
  } catch (error) {
    throw new RefusedAfterDraw({ ...show, match: dealt }, error);
  }
}

function step(show: Show, direction: "undone" | "redone"): Show {
  const { match } = show;
  if (!match) return show;
  const game = direction === "undone" ? undo(match.game) : redo(match.game);
  if (game === match.game) return show;
  const event = viewGame(direction === "undone" ? match.game : game).last!;
  return { ...show, match: { ...match, game }, notice: { code: direction, event } };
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

async function closeGame(show: Show, surroundings: Surroundings): Promise<Show> {
  if (phaseOf(runningMatch(show)) !== "over") throw wrongPhase("End the game before closing it.");
  const closed = withDefaultSet({ ...show, ...noMatch, screen: "players" });
  return openShow(closed, closed.earlier, surroundings);
}

/** Takes in any stored shows, the variant that comes next and the count of puzzles. */
export async function openShow(
  show: Show,
  found: readonly FoundShow[],
  surroundings: Surroundings,
): Promise<Show> {
  const resumed = found.length > 0 ? await resumeShow(show, found, surroundings) : show;
  const ready = await Promise.resolve(withWantedVariant(resumed, surroundings)).catch((error: GameError) => ({
    ...resumed,
    notice: { code: "refused", error: error.code, message: error.message } as const,
  }));
  return recount(ready, surroundings.played);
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
      return changeTo(show, offerSet(show, takeSet(command.puzzleset), command.fallback), surroundings);
    case "chooseSettings":
      return changeTo(
        show,
        { ...show, settings: choose(show.settings, checkSettings(command.settings)) },
        surroundings,
      );
    case "setDefaultSettings":
      return changeTo(
        show,
        { ...show, settings: replaceDefaults(show.settings, checkSettings(command.settings)) },
        surroundings,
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
      return startGame(show, command.players, surroundings);
    case "nextRound":
      return nextRound(show, command.force === true, surroundings);
    case "undo":
      return show.cleared ? undoReset(show, played) : step(show, "undone");
    case "redo":
      return step(show, "redone");
    case "pauseClock":
    case "resumeClock":
      runningMatch(show);
      return { ...show, isPaused: command.type === "pauseClock" };
    case "closeGame":
      return closeGame(show, surroundings);
    default:
      // A round that came from outside would put the count of drawn puzzles out of step.
      if ((command?.type as string) === "startRound")
        throw invalidAction("A session draws its own puzzles: send nextRound.");
      return { ...show, match: playMove(runningMatch(show), command, show.variant, surroundings.random) };
  }
}
