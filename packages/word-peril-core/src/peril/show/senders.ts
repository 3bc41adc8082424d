// Whether a command's sender may send it now.
import { GameError, invalidAction, wrongPhase } from "../../history/error";
import { isNote } from "../../text/note";
import { isObject, isText, isWhole } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import { hasTurn, loneSeat, seatControls } from "./controls";
import { viewOf } from "./match";
import type { SendOptions } from "./protocol";
import type { Show } from "./state";

const longestCommand = 1000;

/** Copies a seat's command as plain JSON, so that the sender cannot change it while it is queued. */
export function seatCommand(given: unknown): { type: string } | GameError {
  let text: string | undefined;
  try {
    text = JSON.stringify(given);
  } catch {
    // It is refused below.
  }
  if (text === undefined || text.length > longestCommand)
    return invalidAction(`A seat's command must be JSON of at most ${longestCommand} characters.`);
  const command: unknown = JSON.parse(text);
  return isObject(command) && isText(command.type) ? (command as { type: string }) : noSuchAction(command);
}

export const hostsOnly = (): GameError => new GameError("not-allowed", "Only the host can do that.");

/** Throws if the sender saw an older revision. With `allowsOldRevision`, any revision of this round is accepted. */
export function checkRevision(
  { revision, freshFrom, restart }: Show,
  { revision: given }: SendOptions,
  allowsOldRevision = false,
): void {
  const seen = given === restart?.from ? restart?.to : given;
  if (given === undefined || seen === revision) return;
  const isLost = restart && seen! > restart.from && seen! < restart.to;
  if (!allowsOldRevision || isLost || !(seen! >= freshFrom && seen! < revision))
    throw new GameError("stale", "The game has moved on since that was sent.");
}

/** The index of the sender's seat. */
export function seatOf({ match, roster }: Show, { as }: SendOptions): number {
  const players = match ? viewOf(match.game).players : roster;
  const seat = isText(as) ? players.findIndex(({ id }) => id === as) : as;
  if (!isWhole(seat, 0, match ? players.length - 1 : Infinity))
    throw new GameError("not-allowed", "There is no such seat.");
  return seat;
}

/** Throws unless the sender may make this move now. Gives the seat that it counts for, if any. */
export function checkMove(
  show: Show,
  move: { type: string },
  sender: SendOptions,
  isVariantsOwn: boolean,
): number | undefined {
  const { match, variant } = show;
  const view = match && viewOf(match.game);
  const mayAct = view?.phase !== "over" && isText(move?.type) ? variant?.mayAct : undefined;
  if (sender.as === undefined) {
    checkRevision(show, sender);
    const lone = view && mayAct && loneSeat(match, view);
    return lone !== undefined && mayAct!(view!, lone, move) === true ? lone : undefined;
  }
  if (!isVariantsOwn && "points" in move) throw hostsOnly();
  const seat = seatOf(show, sender);
  const verdict = view && mayAct?.(view, seat, move);
  // When two players move at once, the slower one gets the real reason below instead of `stale`.
  checkRevision(show, sender, verdict !== undefined || (view && mayAct && !hasTurn(view, seat)));
  if (!view || view.phase === "over") throw wrongPhase("No game is running.");
  if (show.spin?.isTurning) throw wrongPhase("The room has not yet seen the last move.");
  if (isNote(verdict)) throw new GameError("not-allowed", verdict);
  if (verdict === false) throw new GameError("not-allowed", "You cannot do that now.");
  if (verdict !== true && !hasTurn(view, seat))
    throw new GameError("not-your-turn", `It is ${view.players[view.currentPlayer]!.name}'s turn.`);
  const isDeadlineMove = isVariantsOwn && show.wait?.deadline.move.type === move.type;
  if (isDeadlineMove && !seatControls(variant, view, seat).may.includes(move.type)) throw hostsOnly();
  return seat;
}
