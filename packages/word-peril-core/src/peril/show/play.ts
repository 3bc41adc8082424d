import type { Puzzle } from "../../board/playable";
import { errorOf, invalidSetup, wrongPhase } from "../../history/error";
import { limits } from "../../limits";
import { freshSeed } from "../../random";
import type { MaybePromise } from "../../storage/storage";
import { cleanName } from "../../text/name";
import type { Action, Cause } from "../game/events";
import { createGame, eventsOf, redo, statesOf, timelineOf, undo, type Game } from "../game/game";
import { stepOf } from "../game/state";
import { whatToTell } from "../game/telling";
import { weightiest } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keyOf, keysOf } from "./answers";
import { dayToPlay, scheduled } from "./day";
import { isCorrection, phaseOf, playMove, roundsPlayed, viewOf, type Match } from "./match";
import type { Surroundings } from "./options";
import { withDefaultSet } from "./resume";
import { checkSettings, choose } from "./settings";
import { canStart, isTimeShort, noMatch, playableSet, puzzlesLeft, settingsOf, type Show } from "./state";

export function runningMatch({ match }: Show): Match {
  if (!match) throw wrongPhase("No game is running. Start one first.");
  return match;
}

export function refuseDuringGame({ match }: Show): void {
  if (match) throw wrongPhase("A game is running. End it and close it first.");
}

export function loadedSet(show: Show): Puzzleset {
  const set = playableSet(show);
  if (!set) throw invalidSetup("No puzzle set is loaded.");
  return set;
}

export const withoutDayError = (show: Show): Show =>
  show.diagnostics?.[0]?.code === "no-daily-puzzle" ? { ...show, diagnostics: undefined } : show;

export function startGame(
  show: Show,
  given: readonly string[] | undefined,
  surroundings: Surroundings,
  date = settingsOf(show).date,
): MaybePromise<Show> {
  const { played } = surroundings;
  refuseDuringGame(show);
  const set = loadedSet(show);
  if (!canStart(show, played)) return { ...show, notice: { code: "set-used-up" } };
  const settings = given ? choose(show.settings, checkSettings({ players: given })) : show.settings;
  const { players, rules, computers, hostless, rounds, daily } = settingsOf({ ...show, settings });
  if (computers.length > 0 && !surroundings.canSeatComputers)
    throw invalidSetup("Computer players need the option chooseMove.");
  const names = players.map(cleanName).filter(Boolean);
  const count = names.length + computers.length;
  const seats = show.variant?.seats ?? limits.seats;
  if (computers.length > 0 && count > seats)
    throw invalidSetup(`With the computer that makes ${count} players, and a game has at most ${seats}.`);
  const day = daily ? dayToPlay(show, set, { date, rounds }, surroundings) : {};
  if ("message" in day) return { ...show, screen: "setup", diagnostics: [{ severity: "error", ...day }] };
  const match: Match = {
    game: createGame({ players: [...names, ...computers.map(({ name }) => cleanName(name))], rules }),
    drawn: [],
    starts: [],
    rolls: {},
    computers: computers.map(({ level }, index) => ({ player: names.length + index, level })),
    variantName: show.variant?.name,
    id: freshSeed(),
    hostless,
    rounds,
    ...day,
  };
  const started = { ...withoutDayError(show), settings, match, cleared: undefined };
  return puzzlesLeft(show, played) > 0 ? started : played.reset(set).then(() => started);
}

const hasPlayedAll = (match: Match): boolean => roundsPlayed(match) >= (match.rounds || Infinity);

function ended(show: Show, random: () => number): Show {
  return { ...show, match: playMove(show.match!, { type: "endGame" }, show.variant, random) };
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

function nextOfDay({ day, rounds, ofDay, drawn }: Match, set: Puzzleset): Puzzle | undefined {
  return (ofDay ?? scheduled(set, day!, rounds)).find(({ text }) => !keysOf(drawn).includes(keyOf(text)));
}

export async function nextRound(
  show: Show,
  force: boolean,
  { played, random, now }: Surroundings,
): Promise<Show> {
  const match = runningMatch(show);
  if (phaseOf(match) !== "scores") throw wrongPhase("A round starts only from the score screen.");
  if (hasPlayedAll(match)) return ended(show, random);
  const { order } = settingsOf(show);
  const rounds = roundsPlayed(match);
  if (!force && isTimeShort(show, played, now())) return { ...show, notice: { code: "time-short" } };

  const held = match.drawn[rounds];
  const puzzle =
    held ??
    (match.day === undefined
      ? await played.draw(loadedSet(show), order === "file" ? 0 : random(), match.drawn)
      : nextOfDay(match, loadedSet(show)));
  // Another tab can take the last puzzle, and players alone have no set-up to go back to.
  if (!puzzle && match.hostless) return ended(show, random);
  if (!puzzle) return { ...show, notice: { code: "set-used-up" } };
  const dealt = held ? match : { ...match, drawn: [...match.drawn, puzzle] };
  try {
    // A copy, because other sessions share the set and a variant could write on it.
    return {
      ...show,
      isHalted: false,
      match: playMove(dealt, { type: "startRound", puzzle: { ...puzzle } }, show.variant, random),
    };
  } catch (error) {
    throw new RefusedAfterDraw({ ...show, match: dealt }, error);
  }
}

/** What a step did to the list of players, as the moves that do it again. */
function seatingMoves(game: Game): Action[] {
  return eventsOf(stepOf(timelineOf(game).now)).flatMap((event): Action | [] => {
    if (event.type === "playerAdded") return { type: "addPlayer", name: event.name };
    return event.type === "activeSet"
      ? { type: "setActive", player: event.player, active: event.active }
      : [];
  });
}

/** Undo passes over the comings and goings of guests, and so takes nobody's seat. */
export function step(show: Show, direction: "undone" | "redone", random: () => number): Show {
  if (!show.match) return show;
  const lasting: Action[] = [];
  let from = show.match.game;
  for (; direction === "undone" && timelineOf(from).now.cause?.isLasting; from = undo(from))
    lasting.unshift(...seatingMoves(from));
  const game = direction === "undone" ? undo(from) : redo(from);
  if (game === from) return show;
  const view = viewOf(direction === "undone" ? from : game);
  let match = { ...show.match, game };
  for (const move of lasting)
    errorOf(() => (match = playMove(match, move, show.variant, random, { isLasting: true })));
  return {
    ...show,
    match,
    isHalted: true,
    notice: { code: direction, event: weightiest(whatToTell(view)) ?? view.last! },
  };
}

/** A move, and the end of the game if that was its last round. */
export function move(
  show: Show,
  action: Action,
  { played, random }: Surroundings,
  sender: Omit<Cause, "type">,
): Show {
  const before = runningMatch(show);
  const match = playMove(before, action, show.variant, random, sender);
  const after = { ...show, match, isHalted: show.isHalted && isCorrection(action.type) };
  const isLast =
    phaseOf(before) === "round" &&
    phaseOf(match) === "scores" &&
    (hasPlayedAll(match) || (match.hostless && puzzlesLeft(after, played) === 0));
  return isLast ? ended(after, random) : after;
}

/** Between games, with the names as the last one left them. */
export function withoutMatch(show: Show): Show {
  const { game, computers } = runningMatch(show);
  const [first, last] = [statesOf(game)[0]!.names, timelineOf(game).now.names];
  const players = last.filter((_, player) => !computers.some((seat) => seat.player === player));
  const settings = `${first}` === `${last}` ? show.settings : choose(show.settings, { players });
  return withDefaultSet({ ...show, ...noMatch, settings, screen: "players" });
}
