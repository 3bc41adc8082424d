import { startOfDay } from "../../daily/days";
import { crowdedDate } from "../../daily/schedule";
import { limits } from "../../limits";
import type { SessionEvent } from "../../session/events";
import type { Status } from "../../session/program";
import { type Game, undo } from "../game/game";
import { told } from "../game/telling";
import type { EventSummary, GameView } from "../game/view";
import { dailyPuzzles } from "./answers";
import { secondsLeft } from "./clock";
import { hostControls, seatControls } from "./controls";
import { countdownOf } from "./deadlines";
import { holdsOf, isClockHeld } from "./holds";
import { listStatusOf } from "./lists";
import { depthOf, phaseOf, roundsPlayed, viewOf } from "./match";
import { pictureIn, withPicture } from "./pictures";
import { isTimeShort } from "./play";
import type { ScreenControls, SessionSnapshot } from "./protocol";
import { dailyStatusOf, sourceOf } from "./puzzle-source";
import { bestOf } from "./ending";
import { nameProblemOf } from "./roster";
import { variantProblemOf } from "./running-order";
import { wantedIn } from "./variant-name";
import { playableSet, settingsOf, type Show } from "./state";
import type { Note } from "../../text/note";
import type { Puzzleset } from "../puzzleset/puzzleset";

function stepsSince(game: Game, depth: number): (readonly EventSummary[])[] {
  if (depthOf(game) <= depth) return [];
  const { step, last } = viewOf(game);
  return [...stepsSince(undo(game), depth), step ?? [last!]];
}

const illustratedViews = new WeakMap<GameView, GameView>();

/** The view with its picture filled in. Cached, so that callers can still compare views by identity. */
function illustrated(view: GameView, { set }: Show): GameView {
  const id = pictureIn(view);
  if (id && !illustratedViews.has(view)) illustratedViews.set(view, withPicture(view, set?.pictures?.[id]));
  return illustratedViews.get(view) ?? view;
}

function endingOf(show: Show, now: number): Partial<SessionSnapshot> {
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
    best: bestOf(show),
    finalPuzzle: outcomes![roundNumber - 1]?.puzzle,
    finalMove: ending && told(ending, before.step ?? [ending], before.move, before.players),
    playedAt:
      day === undefined
        ? (endedAt ?? show.results.games.find((each) => each.id === id)?.endedAt ?? now)
        : startOfDay(day),
  };
}

// Cached, because the check reads every puzzle and a snapshot is taken at every move.
const crowdedDates = new WeakMap<Puzzleset, { perDay: number; warning: Note | undefined }>();

function crowdedIn(set: Puzzleset, perDay: number): Note | undefined {
  if (crowdedDates.get(set)?.perDay !== perDay)
    crowdedDates.set(set, { perDay, warning: crowdedDate(dailyPuzzles(set.puzzles), perDay) });
  return crowdedDates.get(set)!.warning;
}

function setOf(show: Show): SessionSnapshot["set"] {
  const [set, { total, left }, { daily, rounds }] = [playableSet(show), sourceOf(show), settingsOf(show)];
  const crowded = set && daily && crowdedIn(set, rounds);
  const diagnostics = [
    ...(set?.diagnostics ?? []),
    ...(crowded ? [{ severity: "warning", ...crowded } as const] : []),
  ];
  return (
    set && {
      title: set.title,
      total,
      left,
      chosen: show.isChosen,
      ...(diagnostics.length > 0 && { diagnostics }),
    }
  );
}

// An estimate of how long a round takes with a live audience.
const minutesForRound = 3;

function planOf(show: Show, rounds: number): SessionSnapshot["plan"] {
  const puzzles = sourceOf(show)[settingsOf(show).hostless && sourceOf(show).left === 0 ? "total" : "left"];
  return { rounds, minutes: rounds * minutesForRound, isShort: show.set !== undefined && puzzles < rounds };
}

export const isToStart = (show: Show): boolean =>
  (!show.match || (phaseOf(show.match) === "scores" && show.match.drawn.length === 0)) &&
  settingsOf(show).autoStart;

export function snapshotOf(show: Show, { now, isBusy, storageProblem }: Status): SessionSnapshot {
  const [settings, listStatus, holds] = [settingsOf(show), listStatusOf(show), holdsOf(show)];
  const { match, variant, spin } = show;
  const isLoading = show.screen === "loading" || ((isBusy || listStatus.isLoading) && isToStart(show));
  const view = match && !isLoading ? illustrated(viewOf(match.game), show) : undefined;
  // While a wheel turns, every field but `view` and `steps` describes the game before the spin.
  const seen = view && (spin?.before ?? view);
  const shown = seen?.phase === "over" ? undefined : seen;
  const seats = variant?.seats ?? limits.seats;
  const clock = {
    secondsLeft: secondsLeft(show.clock, settings.minutes, now),
    running: show.clock.since !== undefined,
    paused: isClockHeld(show) && Boolean(match?.drawn.length),
  };
  const snapshot: SessionSnapshot = {
    screen: seen ? (seen.phase === "over" ? "results" : seen.phase) : isLoading ? "loading" : show.screen,
    set: show.screen === "loading" ? undefined : setOf(show),
    settings,
    playerIds: show.roster.map(({ id }) => id),
    revision: show.revision,
    seats,
    ...(show.results.games.length > 0 && { hasPastGames: true }),
    ...(!match && variant?.rounds && { plan: planOf(show, variant.rounds) }),
    ...(show.isLocked && { locked: true }),
    ...(holds.length > 0 && { holds }),
    ...(variant && { variant: wantedIn(variant.name).name, fixedRules: Object.keys(variant.rules ?? {}) }),
    ...(variant?.about && { about: variant.about }),
    ...(variant?.messages && { messages: variant.messages }),
    ...(match?.computers.length && { computerSeats: match.computers.map(({ player }) => player) }),
    ...(match && { round: roundsPlayed(match), day: match.day, isStarted: match.isStarted === true }),
    ...(settings.daily && dailyStatusOf(show, now)),
    ...(seen?.phase === "over" && endingOf(show, now)),
    ...(seen?.phase === "scores" && isTimeShort(show, now) && { isTimeShort: true }),
    ...(shown && { controls: hostControls(variant, shown, match!) }),
    ...(seen?.round && { missedLetters: seen.round.missedLetters }),
    ...(view && show.movedFrom !== undefined && { steps: stepsSince(match!.game, show.movedFrom) }),
    ...(!view && { nameProblem: nameProblemOf(settings, seats), variantProblem: variantProblemOf(show) }),
    view,
    clock: view && settings.minutes > 0 ? clock : undefined,
    notice: show.notice,
    canUndo: view ? view.canUndo : show.cleared !== undefined,
    canRedo: view?.canRedo ?? false,
    spin: spin && {
      number: spin.number,
      from: spin.from,
      to: spin.to,
      time: spin.time,
      isTurning: spin.isTurning,
      ...(spin.before && { before: illustrated(spin.before, show) }),
    },
    deadline: countdownOf(show, now),
    listStatus,
    storageProblem,
    busy: isBusy,
  };
  if (!shown || !(variant?.controls ?? variant?.mayAct)) return snapshot;
  // Computed lazily: only phones need these, and a chat game may have a thousand players.
  let own: ScreenControls[] | undefined;
  const get = (): ScreenControls[] =>
    (own ??= shown.players.map((_, seat) => seatControls(variant, shown, seat)));
  return Object.defineProperty(snapshot, "seatControls", { get, enumerable: true, configurable: true });
}

/** The events to pass to `onEvent` for the change between two snapshots. */
export function eventsBetween(
  before: SessionSnapshot,
  now: SessionSnapshot,
): SessionEvent<GameView, EventSummary>[] {
  const { view, steps, revision, isStarted, notice } = now;
  if (!view || (revision === before.revision && before.view)) return [];
  const hasEnded = view.phase === "over" && (steps !== undefined || notice?.code === "redone");
  return [
    ...(steps && isStarted && !before.isStarted ? [{ type: "start", view } as const] : []),
    ...(steps ?? []).map((events) => ({ type: "move", events }) as const),
    ...(hasEnded ? [{ type: "end", view } as const] : []),
  ];
}
