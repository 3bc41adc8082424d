import { GameError, invalidAction, wrongPhase } from "../../history/error";
import { isObject, isText, isWhole } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import type { Action } from "../game/events";
import { hasTurn, loneSeat, seatControls } from "./controls";
import { viewOf } from "./match";
import type { SendOptions, SessionCommand } from "./protocol";
import { settingsOf, type Show } from "./state";

// Listing every command makes the compiler ask about each new one.
const isForSeats: Record<SessionCommand["type"] | Action["type"], boolean> = {
  guessLetter: true,
  solve: true,
  passTurn: true,
  startRound: false,
  judgeSolve: false,
  skipRound: true,
  adjustScore: false,
  renamePlayer: false,
  endGame: false,
  revealLetters: false,
  setTurn: false,
  addPlayer: false,
  setData: false,
  clearData: false,
  revealTiles: false,
  setActive: false,
  setPoints: false,
  announce: false,
  choosePuzzleset: false,
  setDefaultPuzzleset: false,
  chooseSettings: false,
  setDefaultSettings: false,
  resetPlayed: false,
  showScreen: false,
  startGame: true,
  nextRound: true,
  setDefaultList: false,
  chooseFiles: false,
  chooseList: false,
  refreshList: false,
  openHandout: false,
  holdComputers: false,
  undo: false,
  redo: false,
  pauseClock: false,
  resumeClock: false,
  closeGame: true,
  cancelGame: false,
  deletePastGame: false,
  playDay: false,
};

// With no host, the players do these themselves.
const withNoHost = ["nextRound", "startGame", "closeGame", "skipRound"];

const hostsOnly = (): GameError => new GameError("not-allowed", "Only the host can do that.");

const longestCommand = 1000;

/** A plain copy of what a seat sent, which nobody can change while it waits its turn. */
export function seatCommand(given: unknown): SessionCommand {
  let text: string | undefined;
  try {
    text = JSON.stringify(given);
  } catch {
    // It is refused below.
  }
  if (text === undefined || text.length > longestCommand)
    throw invalidAction(`A seat's command must be JSON of at most ${longestCommand} characters.`);
  const command: unknown = JSON.parse(text);
  if (!isObject(command) || !isText(command.type)) throw noSuchAction(command);
  const type = command.type as SessionCommand["type"];
  const isHosts = Object.hasOwn(isForSeats, type) && (!isForSeats[type] || "points" in command);
  if (isHosts) throw hostsOnly();
  return (withNoHost.includes(type) ? { type, force: command.force === true } : command) as SessionCommand;
}

const stale = (): GameError => new GameError("stale", "The game has moved on since that was sent.");

/** Throws unless the sender may send this now. Gives the seat that the move counts for, if any. */
export function checkSender(
  show: Show,
  command: { type: string },
  { as: seat, revision = show.revision }: SendOptions,
  isTurning: boolean,
): number | undefined {
  const { match, variant } = show;
  const view = match && viewOf(match.game);
  const isMove =
    view &&
    view.phase !== "over" &&
    isText(command?.type) &&
    !withNoHost.includes(command.type) &&
    isForSeats[command.type as Action["type"]] !== false;
  if (seat === undefined) {
    if (revision !== show.revision) throw stale();
    const lone = isMove && variant?.mayAct ? loneSeat(match, view) : undefined;
    return lone !== undefined && variant!.mayAct!(view!, lone, command) === true ? lone : undefined;
  }
  if (view && !isWhole(seat, 0, view.players.length - 1))
    throw new GameError("not-allowed", "There is no such seat.");
  const verdict = isMove ? variant?.mayAct?.(view, seat, command) : undefined;
  // Where moves cross, the loser hears why it lost.
  const isLate = verdict === false || (isMove && variant?.mayAct && !hasTurn(view, seat));
  const isFresh =
    verdict === true || isLate
      ? revision >= show.freshFrom && revision <= show.revision
      : revision === show.revision;
  if (!isFresh) throw stale();
  if (withNoHost.includes(command.type)) {
    const mayGiveUp = view?.round && seatControls(variant, view, seat).may.includes("passTurn");
    if (!settingsOf(show).hostless || (command.type === "skipRound" ? !mayGiveUp : view?.round))
      throw hostsOnly();
    return seat;
  }
  if (!view) throw wrongPhase("No game is running.");
  if (isTurning) throw wrongPhase("The wheel is still turning.");
  if (verdict === false) throw new GameError("not-allowed", "You cannot do that now.");
  if (verdict !== true && !hasTurn(view, seat))
    throw new GameError("not-your-turn", `It is ${view.players[view.currentPlayer]!.name}'s turn.`);
  const isClocks =
    variant?.deadline?.(view)?.move.type === command.type && !Object.hasOwn(isForSeats, command.type);
  if (isClocks && !seatControls(variant, view, seat).may.includes(command.type)) throw hostsOnly();
  return seat;
}

/** Such a sender hears of its own refusals, and nobody else does. */
export function isPrivate({ as, revision }: SendOptions): boolean {
  return as !== undefined || revision !== undefined;
}
