import { dateOf, dayAt } from "../../daily/days";
import { type GameError, invalidAction, wrongPhase } from "../../history/error";
import type { MaybePromise } from "../../storage/storage";
import type { Cause } from "../game/events";
import { applyAction, timelineOf } from "../game/game";
import { keysOf } from "./answers";
import { isBetweenGames, isUntouched } from "./day";
import { withFreshList, withList, withoutChoice } from "./lists";
import { takeSet } from "./loaded-set";
import { phaseOf } from "./match";
import type { Surroundings } from "./options";
import {
  loadedSet,
  move,
  nextRound,
  refuseDuringGame,
  runningMatch,
  startGame,
  step,
  withoutDayError,
  withoutMatch,
} from "./play";
import type { PlayedPuzzles } from "./played";
import type { SessionCommand } from "./protocol";
import { offerSet, resumeShow } from "./resume";
import { checkSettings, choose, replaceDefaults, resolveSettings } from "./settings";
import type { FoundShow } from "./show-formats";
import { canStart, playableSet, settingsOf, type Show } from "./state";

/** Reads which of the set's puzzles are played, and leaves the names if that is all of them. */
async function recount(show: Show, played: PlayedPuzzles): Promise<Show> {
  const set = playableSet(show);
  const keys = set && (await played.read(set));
  // A show can be stored while its played puzzles could not be.
  const drawn = show.match?.day === undefined ? (show.match?.drawn ?? []) : [];
  if (keys && keysOf(drawn).some((key) => !keys.has(key))) void played.mark(set, drawn);
  return {
    ...show,
    screen: show.screen === "players" && canStart(show, played) ? "players" : "setup",
  };
}

const wantedVariant = ({ settings }: Show, { ownVariantName }: Surroundings): string =>
  resolveSettings(settings).variantName ?? ownVariantName ?? "";

/** Between games, brings in the variant that the settings name. */
function withWantedVariant(show: Show, surroundings: Surroundings): MaybePromise<Show> {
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
  return openShow(withoutMatch(show), show.earlier, surroundings);
}

function cancelGame(show: Show, surroundings: Surroundings): Promise<Show> {
  const { game, drawn } = runningMatch(show);
  if (timelineOf(game).past || drawn.length > 0) throw wrongPhase("The game has begun. End it instead.");
  return openShow(withoutMatch(show), show.earlier, surroundings);
}

async function playDay(show: Show, date: string, surroundings: Surroundings): Promise<Show> {
  const { match } = show;
  if (!settingsOf(show).daily) throw wrongPhase("This is not a daily game.");
  if (!isBetweenGames(show)) throw wrongPhase("A game is running. End it first.");
  return startGame(
    await openShow(match ? withoutMatch(show) : show, [], surroundings),
    undefined,
    surroundings,
    String(date),
  );
}

/** A game that began by itself, and has had no move, begins again on a set that came late. */
function withLateSet(show: Show): Show {
  const { match, set, defaultSet, isChosen } = show;
  if (!match || isChosen || set?.id === defaultSet?.id || !isUntouched(match)) return show;
  const { autoStart, date } = settingsOf(show);
  return autoStart && (date || !match.isLate) ? withoutMatch(show) : show;
}

/** A variant that comes late replaces a game that began by itself and has had no move, and its saved game comes back. */
function withDefaults(show: Show, given: unknown, surroundings: Surroundings): MaybePromise<Show> {
  const changed = { ...show, settings: replaceDefaults(show.settings, checkSettings(given)) };
  const isOtherVariant = wantedVariant(changed, surroundings) !== wantedVariant(show, surroundings);
  return isOtherVariant && show.match && isUntouched(show.match) && settingsOf(show).autoStart
    ? openShow(withoutMatch(changed), show.earlier, surroundings)
    : changeTo(show, changed, surroundings);
}

/** A visitor who comes back on another day gets that day's puzzles. What was played is kept as a result. */
function withoutOldDay(show: Show, { results, now }: Surroundings): Show {
  const { match } = show;
  if (!match?.hostless || match.day === undefined) return show;
  const { date } = settingsOf(show);
  const isPastUnderWay = match.isLate && !date && phaseOf(match) !== "over" && !isUntouched(match);
  if (isPastUnderWay || dateOf(match.day) === (date ?? dateOf(dayAt(now())))) return show;
  if (phaseOf(match) !== "over" && timelineOf(match.game).now.depth > 1)
    void results?.add(
      { ...show, match: { ...match, game: applyAction(match.game, { type: "endGame" }) } },
      now(),
    );
  return { ...withoutMatch(show), notice: undefined };
}

/** Takes in any stored shows, the variant that comes next and the count of puzzles. */
export async function openShow(
  show: Show,
  found: readonly FoundShow[],
  surroundings: Surroundings,
): Promise<Show> {
  const resumed =
    found.length > 0 ? withoutOldDay(await resumeShow(show, found, surroundings), surroundings) : show;
  // For the personal best, and the day that it ended.
  if (resumed.match) await surroundings.results?.read();
  if (settingsOf(resumed).daily) await surroundings.tries?.read();
  return betweenGames(await withFreshList(resumed, surroundings), surroundings);
}

async function betweenGames(show: Show, surroundings: Surroundings): Promise<Show> {
  const ready = await Promise.resolve(withWantedVariant(show, surroundings)).catch((error: GameError) => ({
    ...show,
    notice: { code: "refused", error: error.code, message: error.message } as const,
  }));
  return recount(ready, surroundings.played);
}

/** The show after a command. Only a command that needs storage returns a promise. */
export function perform(
  show: Show,
  command: Exclude<SessionCommand, { type: "setDefaultList" | "holdComputers" }>,
  surroundings: Surroundings,
  sender: Omit<Cause, "type">,
): MaybePromise<Show> {
  const { played } = surroundings;
  switch (command?.type) {
    case "choosePuzzleset": {
      refuseDuringGame(show);
      const set = command.puzzleset === undefined ? undefined : takeSet(command.puzzleset);
      return recount({ ...withoutChoice(show), ...(set && { set, isChosen: true }) }, played);
    }
    case "chooseFiles":
    case "chooseList":
    case "openHandout":
      return withList(show, command, surroundings).then((next) => betweenGames(next, surroundings));
    case "refreshList":
      return openShow(show, [], surroundings);
    case "setDefaultPuzzleset":
      return changeTo(
        show,
        withLateSet(offerSet(withoutDayError(show), takeSet(command.puzzleset), command.fallback)),
        surroundings,
      );
    case "chooseSettings":
      return changeTo(
        show,
        { ...show, settings: choose(show.settings, checkSettings(command.settings)) },
        surroundings,
      );
    case "setDefaultSettings":
      return withDefaults(show, command.settings, surroundings);
    case "resetPlayed":
      return resetPlayed(show, played);
    case "showScreen":
      refuseDuringGame(show);
      if (command.screen === "setup") return { ...show, screen: "setup" };
      if (command.screen !== "players") throw invalidAction('screen must be "setup" or "players".');
      loadedSet(show);
      return canStart(show, played)
        ? { ...show, screen: "players" }
        : { ...show, notice: { code: "set-used-up" } };
    case "startGame":
      if (!(show.source ?? settingsOf(show).daily) || show.match)
        return startGame(show, command.players, surroundings);
      return openShow(show, [], surroundings).then((fresh) =>
        startGame(fresh, command.players, surroundings),
      );
    case "playDay":
      return playDay(show, command.date, surroundings);
    case "nextRound":
      return nextRound(show, command.force === true, surroundings);
    case "undo":
      return show.cleared ? undoReset(show, played) : step(show, "undone", surroundings.random);
    case "redo":
      return step(show, "redone", surroundings.random);
    case "pauseClock":
    case "resumeClock":
      runningMatch(show);
      return {
        ...show,
        isPaused: command.type === "pauseClock",
        isHeld: command.type === "pauseClock",
        isHalted: false,
      };
    case "closeGame":
      return closeGame(show, surroundings);
    case "cancelGame":
      return cancelGame(show, surroundings);
    case "deletePastGame":
      void surroundings.results?.delete(command.id);
      return show;
    default:
      // A round that came from outside would put the count of drawn puzzles out of step.
      if ((command?.type as string) === "startRound")
        throw invalidAction("A session draws its own puzzles: send nextRound.");
      return move(show, command, surroundings, sender);
  }
}
