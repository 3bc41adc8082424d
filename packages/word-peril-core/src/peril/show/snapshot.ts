import { startOfDay } from "../../daily/days";
import { limits } from "../../limits";
import { type Game, undo } from "../game/game";
import { told } from "../game/telling";
import type { EventSummary, GameView } from "../game/view";
import { secondsLeft } from "./clock";
import { hostControls, seatControls } from "./controls";
import { dailyStatusOf } from "./day";
import { depthOf, roundsPlayed, viewOf } from "./match";
import { nameProblemOf } from "./names";
import type { Surroundings } from "./options";
import type { SessionSnapshot } from "./protocol";
import { isTimeShort, playableSet, puzzlesInAll, puzzlesLeft, settingsOf, type Show } from "./state";

function stepsSince(game: Game, depth: number): (readonly EventSummary[])[] {
  if (depthOf(game) <= depth) return [];
  const { step, last } = viewOf(game);
  return [...stepsSince(undo(game), depth), step ?? [last!]];
}

function endingOf(show: Show, { results }: Surroundings, now: number): Partial<SessionSnapshot> {
  const { id, game, day, endedAt } = show.match!;
  const { outcomes, roundNumber, step = [] } = viewOf(game);
  // A variant may end the game in the step that ends its last round.
  const before = viewOf(
    step.some(({ type }) => type === "solved" || type === "roundSkipped") ? game : undo(game),
  );
  const ending = (before.step ?? [before.last]).find(
    (event) => event?.type === "solved" || event?.type === "roundSkipped",
  );
  return {
    best: results?.bestOf(show),
    finalPuzzle: outcomes![roundNumber - 1]?.puzzle,
    finalMove: ending && told(ending, before.step ?? [ending], before.move, before.players),
    playedAt: day === undefined ? (endedAt ?? results?.endOf(id) ?? now) : startOfDay(day),
  };
}

function controlsOf({ variant, match }: Show, view: GameView): Partial<SessionSnapshot> {
  const controls = hostControls(variant, view, match!);
  const hasOwn = variant?.controls ?? variant?.mayAct;
  return {
    controls,
    ...(hasOwn && { seatControls: view.players.map((_, seat) => seatControls(variant, view, seat)) }),
  };
}

/** `before` is the view that the room sees while a wheel turns. */
export function snapshotOf(
  show: Show,
  surroundings: Surroundings,
  now: number,
  before: GameView | undefined,
): Omit<SessionSnapshot, "busy" | "storageProblem" | "listStatus"> {
  const { played } = surroundings;
  const settings = settingsOf(show);
  const view = show.match && viewOf(show.match.game);
  const seats = show.variant?.seats ?? limits.seats;
  const set = show.screen === "loading" ? undefined : playableSet(show);
  const clock = {
    secondsLeft: secondsLeft(show.clock, settings.minutes, now),
    running: show.clock.since !== undefined,
    paused: show.isPaused,
  };
  return {
    screen: view ? (view.phase === "over" ? "results" : view.phase) : show.screen,
    set: set && {
      title: set.title,
      total: puzzlesInAll(show, set),
      left: puzzlesLeft(show, played),
      chosen: show.isChosen,
      ...(set.diagnostics.length > 0 && { diagnostics: set.diagnostics }),
    },
    settings,
    revision: show.revision,
    seats,
    ...(show.variant && { variant: show.variant.name, fixedRules: Object.keys(show.variant.rules ?? {}) }),
    ...(show.match?.computers.length && { computerSeats: show.match.computers.map(({ player }) => player) }),
    ...(show.match && { round: roundsPlayed(show.match), day: show.match.day }),
    ...(settings.daily && dailyStatusOf(show, surroundings)),
    ...(view?.phase === "over" && endingOf(show, surroundings, now)),
    ...(view?.phase === "scores" && isTimeShort(show, played, now) && { isTimeShort: true }),
    ...(view && view.phase !== "over" && controlsOf(show, before ?? view)),
    ...(view?.round && { missedLetters: view.round.missedLetters }),
    ...(view && show.movedFrom !== undefined && { steps: stepsSince(show.match!.game, show.movedFrom) }),
    ...(!view && { nameProblem: nameProblemOf(settings, seats) }),
    view,
    clock: view && settings.minutes > 0 ? clock : undefined,
    notice: show.notice,
    canUndo: view ? view.canUndo : show.cleared !== undefined,
    canRedo: view?.canRedo ?? false,
  };
}
