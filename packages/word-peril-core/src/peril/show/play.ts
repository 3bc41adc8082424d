// Starting a game, its rounds and moves, undo, and closing it.
import { isPuzzle, type Puzzle } from "../../board/playable";
import { tryOn } from "../../daily/tries";
import { errorOf, GameError, invalidAction, invalidSetup, wrongPhase } from "../../history/error";
import { limits } from "../../limits";
import type { World } from "../../session/program";
import { keyOf } from "../../text/key";
import { cleanName } from "../../text/name";
import { copyOf, isListOf, isText } from "../../type-guards";
import type { Action, PlayerSetup } from "../game/events";
import { createGame, eventsOf, type Game, redo, stepsOf, timelineOf, undo } from "../game/game";
import { restoreGame } from "../game/save";
import { stepOf } from "../game/state";
import { whatToTell } from "../game/telling";
import { weightiest } from "../game/view";
import { keysOf } from "./answers";
import { secondsLeft } from "./clock";
import { withHold, without } from "./holds";
import { requestDayList, withDefaultSet, withoutDayError } from "./lists";
import {
  depthOf,
  isCorrection,
  isUntouched,
  type Match,
  phaseOf,
  playMove,
  roundsPlayed,
  startsOf,
  viewOf,
} from "./match";
import type { Context, Next } from "./messages";
import { canStart, dayToPlay, sourceOf } from "./puzzle-source";
import { repeatedName } from "./roster";
import { checkSettings, choose } from "./settings";
import { variantProblemOf, pinsOf } from "./running-order";
import {
  loadedSet,
  refuseDuringGame,
  runningMatch,
  settingsOf,
  type Show,
  toReadAgain,
  visitorOf,
  withSettings,
} from "./state";

// The most players that an online room holds.
const crowd = 100;

/** The default seat count and a full room's only limit the set-up screen. A program may seat more. */
function mostPlayers({ variant }: Show): number {
  const { seats = limits.seats } = variant ?? {};
  return seats === limits.seats || seats >= crowd ? limits.players : seats;
}

function newMatch(show: Show, { newId }: World): Match {
  const { rules, computers, hostless, rounds } = settingsOf(show);
  if (computers.length > 0 && !show.given.canSeatComputers)
    throw invalidSetup("Computer players need the option chooseMove.");
  const people = show.roster
    .map(({ id, name }) => ({ id, name: cleanName(name) }))
    .filter(({ name }) => name);
  const players = [...people, ...computers.map(({ name }) => ({ id: newId(), name: cleanName(name) }))];
  const seats = computers.length > 0 ? (show.variant?.seats ?? limits.seats) : mostPlayers(show);
  if (players.length > seats)
    throw invalidSetup(
      `${computers.length > 0 ? "With the computer that" : "That"} makes ${players.length} players, and a game has at most ${seats}.`,
    );
  return {
    game: createGame({ players, rules }),
    drawn: [],
    starts: [],
    rolls: {},
    computers: computers.map(({ level }, index) => ({ player: people.length + index, level })),
    variantName: show.variant?.name,
    id: newId(),
    hostless,
    rounds,
  };
}

/** The finished first try of a past day, if still stored. Asking for that day again starts a practice. */
function resultOfDay(show: Show, match: Match): Match | undefined {
  const id = match.isLate && match.day !== show.lastDay && tryOn(show.tries, match.day!, visitorOf(show))?.id;
  const kept = show.results.games.find((game) => game.id === id);
  let game: Game | undefined;
  if (!kept || errorOf(() => (game = restoreGame(kept.saved)))) return undefined;
  const starts = startsOf(game!);
  const computers = match.computers.filter(({ player }) => player < viewOf(game!).players.length);
  return {
    ...match,
    id: kept.id,
    game: game!,
    starts,
    computers,
    drawn: match.ofDay!.slice(0, starts.length),
    endedAt: kept.endedAt,
  };
}

export function startGame(
  before: Show,
  players: readonly PlayerSetup[] | undefined,
  context: Context,
  date = settingsOf(before).date,
): Next {
  refuseDuringGame(before);
  const problem = variantProblemOf(before);
  if (problem) throw invalidSetup(problem);
  const { daily } = settingsOf(before);
  const dayList = before.isChosen ? undefined : requestDayList(before, date, context.now);
  // If the day's list still has not loaded, go back to set-up, which shows why.
  if (dayList) return context.first("dayList", dayList) ?? { state: { ...before, screen: "setup" } };
  const reading = (before.source ?? daily) && context.first("records", { state: toReadAgain(before) });
  if (reading) return reading;
  const set = loadedSet(before);
  if (!canStart(before)) return { state: { ...before, notice: { code: "set-used-up" } } };
  const show = players
    ? withSettings(before, choose(before.settings, checkSettings({ players })), context)
    : before;
  const day = daily ? dayToPlay(show, set, date, context.now) : {};
  if ("message" in day)
    return { state: { ...before, screen: "setup", diagnostics: [{ severity: "error", ...day }] } };
  const match = { ...newMatch(show, context), ...day };
  return {
    state: { ...withoutDayError(show), match: resultOfDay(show, match) ?? match, cleared: undefined },
    waitFor: sourceOf(show).left > 0 ? undefined : { type: "resetPlayed", set },
  };
}

export function playDay(show: Show, date: string, context: Context): Next {
  const { match } = show;
  if (!settingsOf(show).daily) throw wrongPhase("This is not a daily game.");
  if (match && phaseOf(match) !== "over" && !isUntouched(match))
    throw wrongPhase("A game is running. End it first.");
  return startGame(match ? withoutMatch(show, context) : show, undefined, context, String(date));
}

export function playAgain(before: Show, puzzles: readonly Puzzle[], context: Context): Next {
  if (phaseOf(runningMatch(before)) !== "over") throw wrongPhase("End the game before playing again.");
  if (!isListOf(puzzles, isPuzzle) || puzzles.length === 0)
    throw invalidAction("playAgain needs a list of puzzles.");
  const show = { ...withoutMatch(before, context), set: before.set };
  return { state: { ...show, match: { ...newMatch(show, context), ofDay: copyOf(puzzles) } } };
}

/** The show after its game is closed. It keeps the players' names as that game left them. */
export function withoutMatch(show: Show, world: World): Show {
  const { game, computers, leaving = [], day } = runningMatch(show);
  const players = viewOf(game)
    .players.filter(
      ({ id }, player) => !leaving.includes(id) && !computers.some((seat) => seat.player === player),
    )
    .map(({ id, name }) => ({ id, name }));
  const isSame = leaving.length === 0 && `${stepsOf(game)[0]!.names}` === `${timelineOf(game).now.names}`;
  return withDefaultSet({
    ...toReadAgain(isSame ? show : withSettings(show, choose(show.settings, { players }), world)),
    match: undefined,
    lastDay: day,
    movedFrom: undefined,
    clock: { elapsed: 0 },
    holds: without(show.holds, "host", "undo", "restart"),
    screen: "players",
  });
}

/** Closes the game, and resumes any stored game that was waiting for it to end. */
export const closeGame = (show: Show, world: World): Next => ({
  state: withoutMatch(show, world),
  waitFor: show.earlier.length > 0 ? { type: "findShows", shows: show.earlier } : undefined,
});

export function dropPlayers(show: Show, ids: readonly string[], world: World): Show {
  if (!isListOf(ids, isText)) throw invalidAction("dropPlayers needs a list of ids.");
  const { match, roster, settings } = show;
  if (match)
    return { ...show, match: { ...match, leaving: [...new Set([...(match.leaving ?? []), ...ids])] } };
  return withSettings(
    show,
    choose(settings, { players: roster.filter(({ id }) => !ids.includes(id)) }),
    world,
  );
}

const hasPlayedAll = (match: Match): boolean => roundsPlayed(match) >= (match.rounds || Infinity);

export function isTimeShort(show: Show, now: number): boolean {
  const { minutes } = settingsOf(show);
  const isTimed = minutes > 0 && roundsPlayed(show.match!) > 0;
  return isTimed && secondsLeft(show.clock, minutes, now) <= limits.shortTime && sourceOf(show).left > 0;
}

export function nextRound(show: Show, force: boolean, context: Context): Next {
  const match = runningMatch(show);
  if (phaseOf(match) !== "scores") throw wrongPhase("A round starts only from the score screen.");
  const unsent = { ...context, sender: {}, seat: undefined };
  if (hasPlayedAll(match)) return move(show, { type: "endGame" }, unsent);
  if (!force && isTimeShort(show, context.now)) return { state: { ...show, notice: { code: "time-short" } } };
  const [held, { next }] = [match.drawn[roundsPlayed(match)], sourceOf(show)];
  const pins = [...pinsOf(show)].filter(([, { text }]) => !keysOf(match.drawn).includes(keyOf(text)));
  const due = held ?? (next ? next() : pins.find(([round]) => round === roundsPlayed(match))?.[1]);
  const drawing = !due && !next && context.first("draw", { state: show });
  if (drawing) {
    const share = settingsOf(show).order === "file" ? 0 : context.random();
    const taken = [...match.drawn, ...pins.map(([, puzzle]) => puzzle)];
    return { ...drawing, waitFor: { type: "draw", set: loadedSet(show), share, taken } };
  }
  // With too few puzzles, those that are pinned to later rounds come early rather than never.
  const puzzle = due ?? (next ? undefined : pins[0]?.[1]);
  // Another tab may have taken the last puzzle. With no host to pick another set, end the game.
  if (!puzzle)
    return match.hostless
      ? move(show, { type: "endGame" }, unsent)
      : { state: { ...show, notice: { code: "set-used-up" } } };
  const dealt = held ? show : { ...show, match: { ...match, drawn: [...match.drawn, puzzle] } };
  // A copy, because other sessions share the set and a variant could write on it.
  const started = move(dealt, { type: "startRound", puzzle: { ...puzzle } }, unsent);
  if (held || next) return started;
  return {
    state: { ...started.state, played: new Set([...show.played, keyOf(puzzle.text)]) },
    effects: [{ type: "markPlayed", set: loadedSet(show), puzzles: [puzzle] }],
  };
}

/** A move, and the end of the game if that was its last round. */
export function move(show: Show, action: Action, { random, seat, sender, first }: Context): Next {
  const before = runningMatch(show);
  const { by, isLasting, isTimed, isAutomatic } = sender;
  let match = playMove(before, action, show.variant, random, { seat, by, isLasting, isTimed });
  if (match === before) return { state: show };
  const isLast =
    phaseOf(before) === "round" &&
    phaseOf(match) === "scores" &&
    (hasPlayedAll(match) || (match.hostless && sourceOf({ ...show, match }).left === 0));
  if (isLast) match = playMove(match, { type: "endGame" }, show.variant, random);
  // A day's try is claimed by its first move. If that also ends the game, look for another tab's claim first.
  const isSuddenEnd = match.day !== undefined && isUntouched(before) && phaseOf(match) === "over";
  const reading = isSuddenEnd && !isTimed && first("records", { state: toReadAgain(show) });
  if (reading) return reading;
  const isPlay = !isCorrection(action.type);
  const isPersons =
    isPlay &&
    !isTimed &&
    !isAutomatic &&
    !["startRound", "endGame"].includes(action.type) &&
    !match.computers.some(({ player }) => player === seat);
  return {
    state: {
      ...show,
      match: isPersons ? { ...match, isStarted: true } : match,
      movedFrom: depthOf(before.game),
      holds: isPlay ? without(show.holds, "undo", "restart") : show.holds,
    },
  };
}

function refuseNamesake(others: readonly { name: string }[], given: unknown): void {
  const name = isText(given) ? cleanName(given) : "";
  if (others.some((other) => repeatedName([other.name, name])))
    throw new GameError("not-allowed", `A player called ${name} is in the game already.`);
}

export function renamePlayer(
  show: Show,
  action: Extract<Action, { type: "renamePlayer" }>,
  context: Context,
): Next {
  refuseNamesake(viewOf(runningMatch(show).game).players.toSpliced(action.player, 1), action.name);
  return move(show, action, context);
}

export function addPlayer(
  show: Show,
  action: Extract<Action, { type: "addPlayer" }>,
  context: Context,
): Next {
  const { players } = viewOf(runningMatch(show).game);
  if (players.some(({ id }) => id === action.id))
    throw new GameError("not-allowed", "That player is in the game already.");
  refuseNamesake(players, action.name);
  if (players.filter(({ active }) => active !== false).length >= mostPlayers(show))
    throw new GameError("not-allowed", `This game has at most ${mostPlayers(show)} players.`);
  return move(show, { ...action, id: action.id ?? context.newId() }, context);
}

/** The moves that would repeat the last step's changes to the list of players. */
function seatingMoves(game: Game): Action[] {
  return eventsOf(stepOf(timelineOf(game).now)).flatMap((event): Action | [] => {
    if (event.type === "playerAdded") return { type: "addPlayer", name: event.name, id: event.id };
    return event.type === "activeSet"
      ? { type: "setActive", player: event.player, active: event.active }
      : [];
  });
}

/** Whether the last step was made by a deadline with no countdown, such as a tile that shows by itself. */
function isQuiet(game: Game, { variant }: Show): boolean {
  const [{ cause, phase }, before] = [timelineOf(game).now, undo(game)];
  return (
    cause?.isTimed === true &&
    phase === timelineOf(before).now.phase &&
    variant?.deadline?.(viewOf(before))?.quiet === true
  );
}

/** Undo or redo. Both skip quiet steps. Undo also keeps guests' joins and leaves, so nobody loses a seat. */
export function rewind(show: Show, direction: "undone" | "redone", random: () => number): Show {
  if (!show.match) return show;
  const lasting: Action[] = [];
  let from = show.match.game;
  const isLasting = (game: Game): boolean => timelineOf(game).now.cause?.isLasting === true;
  let made = from;
  while (isLasting(made) || isQuiet(made, show)) made = undo(made);
  // If only quiet steps have happened in this round, undo takes those back one at a time.
  const passesQuiet = timelineOf(made).now.cause?.type !== "startRound";
  for (
    ;
    direction === "undone" && (isLasting(from) || (passesQuiet && isQuiet(from, show)));
    from = undo(from)
  )
    lasting.unshift(...seatingMoves(from));
  let game = direction === "undone" ? undo(from) : redo(from);
  if (game === from) return show;
  const view = viewOf(direction === "undone" ? from : game);
  while (direction === "redone" && timelineOf(game).future && isQuiet(redo(game), show)) game = redo(game);
  let match = { ...show.match, game };
  for (const move of lasting)
    errorOf(() => (match = playMove(match, move, show.variant, random, { isLasting: true })));
  const notice = { code: direction, event: weightiest(whatToTell(view)) ?? view.last! };
  return { ...show, match, notice, movedFrom: undefined, holds: withHold(show.holds, "undo") };
}
