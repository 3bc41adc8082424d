import { type Game, timelineOf, undo } from "../game/game";
import type { Deadline } from "../game/variant";
import { elapsedAt, runClock } from "./clock";
import { isPlayOn } from "./holds";
import { isCorrection, roundsPlayed, viewOf } from "./match";
import type { Countdown } from "./protocol";
import { settingsOf, type Show } from "./state";

function lastPlayed(game: Game): number {
  let at = game;
  while (isCorrection(timelineOf(at).now.cause?.type)) at = undo(at);
  return timelineOf(at).now.depth;
}

/** The variant's deadline, or else the `turnSeconds` limit if the turn can be passed. */
function deadlineOf(show: Show): Deadline | undefined {
  const { match, variant } = show;
  if (!match || timelineOf(match.game).now.phase === "over") return undefined;
  const own = variant?.deadline?.(viewOf(match.game));
  if (own) return own;
  const { turnSeconds } = settingsOf(show);
  if (!turnSeconds || !viewOf(match.game).round || variant?.controls?.(viewOf(match.game)).pass === false)
    return undefined;
  return {
    key: `turn ${lastPlayed(match.game)} ${viewOf(match.game).currentPlayer}`,
    after: turnSeconds * 1000,
    move: { type: "passTurn" },
  };
}

const waitsKept = 50;

/** Updates the deadline's timer. After an undo or a restart it keeps the time it had left, if any. */
export function withWait(before: Show, show: Show, now: number): Show {
  let { wait, pastWaits } = show;
  const { match } = show;
  const hasChanged = match?.game !== before.match?.game;
  if (hasChanged || show.settings !== before.settings) {
    const deadline = deadlineOf(show);
    const key = deadline && `${match!.id} ${roundsPlayed(match!)} ${deadline.key}`;
    const isWoundBack = hasChanged && show.movedFrom === undefined;
    if (wait && (wait.key !== key || (wait.isSpent && isWoundBack))) {
      pastWaits = [
        ...pastWaits.slice(1 - waitsKept),
        [wait.key, wait.isSpent ? 0 : elapsedAt(wait.clock, now)],
      ];
      wait = undefined;
    }
    const [, elapsed = 0] = (isWoundBack && pastWaits.findLast(([past]) => past === key)) || [];
    wait =
      deadline &&
      (wait
        ? { ...wait, deadline: { ...deadline, after: wait.deadline.after } }
        : { key: key!, deadline, clock: { elapsed } });
  }
  const clock = wait && runClock(wait.clock, !wait.isSpent && isPlayOn({ ...show, wait }), now);
  return { ...show, pastWaits, wait: clock === wait?.clock ? wait : { ...wait!, clock: clock! } };
}

export function countdownOf({ wait }: Show, now: number): Countdown | undefined {
  if (!wait || wait.isSpent) return undefined;
  const { key, after, quiet } = wait.deadline;
  const left = Math.max(0, after - elapsedAt(wait.clock, now));
  return { key, after, left, isRunning: wait.clock.since !== undefined, ...(quiet && { quiet }) };
}
