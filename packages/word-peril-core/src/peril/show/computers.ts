// When the computer players think, and what is done with their moves.
import { type GameError, isGameError } from "../../history/error";
import type { World } from "../../session/program";
import { perform } from "./commands";
import { hasTurn, seatControls } from "./controls";
import { isPlayOn } from "./holds";
import { phaseOf, viewOf } from "./match";
import type { Effect, MessageOf, Next } from "./messages";
import type { SendOptions, SessionCommand } from "./protocol";
import { seatCommand } from "./senders";
import type { Show } from "./state";

// Multiplies a computer's delay after undo or redo, since the host may want to step further.
const delayFactorWithHost = 4;

export function turnsOf(before: Show, show: Show, now: number): Show["turns"] {
  const { match, variant, notice, turns, given } = show;
  if (!match?.computers.length || !given.canSeatComputers || phaseOf(match) !== "round" || !isPlayOn(show))
    return undefined;
  if (turns && show.revision === before.revision) return turns;
  const [view, { computerDelay = 1500 }] = [viewOf(match.game), given];
  return match.computers.flatMap(({ player: seat, level }) => {
    if (seatControls(variant, view, seat).may.length === 0) return [];
    const planned = turns?.find((turn) => turn.seat === seat && !turn.isAsked);
    // When everybody plays at once, a revealed tile or a rival's move does not restart the delay.
    if (planned && variant?.mayAct && view.move?.seat !== seat && show.freshFrom === before.freshFrom)
      return planned;
    const delay = typeof computerDelay === "function" ? computerDelay(view) : computerDelay;
    const isHostAtWork = notice?.code === "undone" || notice?.code === "redone";
    return { seat, level, at: now + delay * (isHostAtWork ? delayFactorWithHost : 1) };
  });
}

export function think(show: Show, seat: number): Next {
  const turn = show.turns?.find((each) => each.seat === seat);
  if (!turn) return { state: show };
  return {
    state: { ...show, turns: show.turns!.map((each) => (each === turn ? { ...turn, isAsked: true } : each)) },
    effects: [
      {
        type: "think",
        isSlow: true,
        view: viewOf(show.match!.game),
        seat,
        level: turn.level,
        revision: show.revision,
      },
    ],
  };
}

/** A computer that cannot move must not hold up the others, so it passes, or at worst gives up. */
export function playThought(
  show: Show,
  { request, move, hasFailed }: MessageOf<"thought">,
  world: World,
): Next {
  const { view, seat, revision } = request;
  const attempt = (given: unknown, from: SendOptions): Next => {
    const command = seatCommand(given) as SessionCommand | GameError;
    if (isGameError(command)) return { state: show, refusal: command };
    // A seat may not skip a hosted round, so the session sends this on the computer's behalf.
    const sender = command.type === "skipRound" ? { revision, isAutomatic: true } : from;
    return perform(show, { type: "command", command, sender }, world);
  };
  const [from, isTimed] = [{ as: seat, revision }, show.variant?.deadline?.(view) !== undefined];
  // Drop the move if play was paused meanwhile. With no move, a deadline will move the game on.
  if (!show.turns || (!move && !hasFailed && isTimed)) return { state: show };
  const fallbacks = hasTurn(view, seat)
    ? [{ type: "passTurn" }, ...(isTimed ? [] : [{ type: "skipRound" }])]
    : [];
  const effects: Effect[] = [];
  for (const each of [...(move ? [move] : []), ...fallbacks]) {
    const { refusal, ...next } = attempt(each, from);
    if (!refusal) return { ...next, effects: [...effects, ...(next.effects ?? [])] };
    if (each === move && refusal.code === "invalid-action")
      effects.push({ type: "reportMove", source: "chooseMove", refusal });
  }
  return { state: show, effects };
}
