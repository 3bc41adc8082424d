import type { SetTimer } from "../../storage/timers";
import { type Game, timelineOf, undo } from "../game/game";
import type { Deadline } from "../game/variant";
import { isCorrection, viewOf } from "./match";
import type { Countdown } from "./protocol";
import { settingsOf, type Show } from "./state";

function lastPlayed(game: Game): number {
  let at = game;
  while (isCorrection(timelineOf(at).now.cause?.type)) at = undo(at);
  return timelineOf(at).now.depth;
}

/** The variant's own, or else the time for a turn that can be passed. */
export function deadlineOf(show: Show): Deadline | undefined {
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

/** Waits for one deadline at a time. */
export class DeadlineTimer {
  #wait:
    | { deadline: Deadline; scope: unknown; left: number; since?: number; cancel?(): void; isSpent?: boolean }
    | undefined;

  constructor(
    private readonly now: () => number,
    private readonly setTimer: SetTimer,
    private readonly expired: (deadline: Deadline) => void,
  ) {}

  get countdown(): Countdown | undefined {
    if (!this.#wait || this.#wait.isSpent) return undefined;
    const {
      deadline: { key, after, quiet },
      left,
      since,
    } = this.#wait;
    const passed = since === undefined ? 0 : Math.max(0, this.now() - since);
    return {
      key,
      after,
      left: Math.max(0, left - passed),
      isRunning: since !== undefined,
      ...(quiet && { quiet }),
    };
  }

  /** A key counts only within its `scope`: a new round, or an undo, begins the wait again. */
  follow(deadline: Deadline | undefined, scope: unknown, isRunning: boolean): void {
    if (!deadline || deadline.key !== this.#wait?.deadline.key || scope !== this.#wait.scope) {
      this.#wait?.cancel?.();
      this.#wait = deadline && { deadline, scope, left: deadline.after };
    }
    const wait = this.#wait;
    if (!wait || wait.isSpent) return;
    wait.deadline = { ...deadline!, after: wait.deadline.after };
    if (isRunning === (wait.since !== undefined)) return;
    wait.cancel?.();
    wait.left = this.countdown!.left;
    wait.since = isRunning ? this.now() : undefined;
    if (!isRunning) return;
    wait.cancel = this.setTimer(() => {
      wait.isSpent = true;
      this.expired(wait.deadline);
    }, wait.left);
  }
}
