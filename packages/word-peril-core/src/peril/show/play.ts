import { dayAt } from "../../daily";
import { invalidSetup, wrongPhase } from "../../history/error";
import { limits } from "../../limits";
import { freshSeed } from "../../random";
import type { MaybePromise } from "../../storage/storage";
import type { Action } from "../game/events";
import { createGame, redo, statesOf, timelineOf, undo } from "../game/game";
import { viewGame } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { puzzleOfDay } from "./answers";
import { secondsLeft } from "./clock";
import { phaseOf, playMove, roundsPlayed, type Match } from "./match";
import type { Surroundings } from "./options";
import { withDefaultSet } from "./resume";
import { checkSettings, choose } from "./settings";
import { canStart, noMatch, playableSet, puzzlesLeft, settingsOf, type Show } from "./state";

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

export function startGame(
  show: Show,
  given: readonly string[] | undefined,
  surroundings: Surroundings,
): MaybePromise<Show> {
  const { played, now } = surroundings;
  refuseDuringGame(show);
  const set = loadedSet(show);
  if (!canStart(show, played)) return { ...show, notice: { code: "set-used-up" } };
  const settings = given ? choose(show.settings, checkSettings({ players: given })) : show.settings;
  const { players, rules, computers = [], hostless, rounds, daily } = settingsOf({ ...show, settings });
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
    id: freshSeed(),
    hostless: hostless || undefined,
    rounds,
    day: daily ? dayAt(now()) : undefined,
  };
  const started = { ...show, settings, match, cleared: undefined };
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

export async function nextRound(
  show: Show,
  force: boolean,
  { played, random, now }: Surroundings,
): Promise<Show> {
  const match = runningMatch(show);
  if (phaseOf(match) !== "scores") throw wrongPhase("A round starts only from the score screen.");
  if (hasPlayedAll(match)) return ended(show, random);
  const { minutes, order } = settingsOf(show);
  const rounds = roundsPlayed(match);
  const isShort = minutes > 0 && rounds > 0 && secondsLeft(show.clock, minutes, now()) <= limits.shortTime;
  if (isShort && !force && puzzlesLeft(show, played) > 0) return { ...show, notice: { code: "time-short" } };

  const held = match.drawn[rounds];
  const puzzle =
    held ??
    (match.day === undefined
      ? await played.draw(loadedSet(show), order === "file" ? 0 : random(), match.drawn)
      : puzzleOfDay(loadedSet(show), match.day, match.rounds!, rounds));
  // Another tab can take the last puzzle, and players alone have no set-up to go back to.
  if (!puzzle && match.hostless) return ended(show, random);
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

export function step(show: Show, direction: "undone" | "redone"): Show {
  const { match } = show;
  if (!match) return show;
  const game = direction === "undone" ? undo(match.game) : redo(match.game);
  if (game === match.game) return show;
  const event = viewGame(direction === "undone" ? match.game : game).last!;
  return { ...show, match: { ...match, game }, notice: { code: direction, event } };
}

/** A move, and the end of the game if that was its last round. */
export function move(show: Show, action: Action, { played, random }: Surroundings): Show {
  const before = runningMatch(show);
  const match = playMove(before, action, show.variant, random);
  const after = { ...show, match };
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
