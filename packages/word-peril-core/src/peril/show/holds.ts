// A hold is a reason to pause play. Deadlines, computers, the clock and a room's absence timers obey holds.
import { phaseOf } from "./match";
import type { Hold } from "./protocol";
import { settingsOf, type Show } from "./state";

export const without = (holds: readonly Hold[], ...lifted: Hold[]): readonly Hold[] =>
  holds.some((hold) => lifted.includes(hold)) ? holds.filter((hold) => !lifted.includes(hold)) : holds;

export const withHold = (holds: readonly Hold[], hold: Hold): readonly Hold[] =>
  holds.includes(hold) ? holds : [...holds, hold];

export const hasClock = (show: Show): boolean =>
  show.match !== undefined &&
  phaseOf(show.match) !== "over" &&
  show.match.drawn.length > 0 &&
  settingsOf(show).minutes > 0;

/** The holds in force. An undo or a restart pauses play only if a time limit would otherwise run out. */
export function holdsOf(show: Show): readonly Hold[] {
  if (!show.match || phaseOf(show.match) === "over") return [];
  const isTimed = show.wait !== undefined && !show.wait.isSpent;
  const holds = show.holds.filter(
    (hold) => isTimed || (hold !== "undo" && (hold !== "restart" || hasClock(show))),
  );
  return show.spin?.isTurning ? [...holds, "spin"] : holds;
}

/** The game's clock goes on through an undo, a dialog and a spin, which are a part of the show. */
export const isClockHeld = ({ holds }: Show): boolean => without(holds, "undo", "dialog").length > 0;

export const isPlayOn = (show: Show): boolean =>
  (show.isWatched || show.given.hasOnEvent) && !show.isClosed && holdsOf(show).length === 0;
