import { GameError, invalidAction, wrongPhase } from "../../history/error";
import { isObject, isText, isWhole } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import type { Action } from "../game/events";
import { timelineOf } from "../game/game";
import type { SendOptions, SessionCommand } from "./protocol";
import type { Show } from "./state";

// Listing every command makes the compiler ask about each new one.
const isForSeats: Record<SessionCommand["type"] | Action["type"], boolean> = {
  guessLetter: true,
  solve: true,
  passTurn: true,
  startRound: false,
  judgeSolve: false,
  skipRound: false,
  adjustScore: false,
  renamePlayer: false,
  endGame: false,
  revealLetters: false,
  setTurn: false,
  addPlayer: false,
  setData: false,
  choosePuzzleset: false,
  setDefaultPuzzleset: false,
  chooseSettings: false,
  setDefaultSettings: false,
  resetPlayed: false,
  showScreen: false,
  startGame: false,
  nextRound: false,
  undo: false,
  redo: false,
  pauseClock: false,
  resumeClock: false,
  closeGame: false,
  cancelGame: false,
  deletePastGame: false,
};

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
  if (isHosts) throw new GameError("not-allowed", "Only the host can do that.");
  return command as SessionCommand;
}

/** Throws unless this sender may act on the show as it now stands. */
export function checkSender({ match, revision }: Show, sender: SendOptions): void {
  if (sender.revision !== undefined && sender.revision !== revision)
    throw new GameError("stale", "The game has moved on since that was sent.");
  if (sender.as === undefined) return;
  if (!match) throw wrongPhase("No game is running.");
  const { names, current } = timelineOf(match.game).now;
  if (!isWhole(sender.as, 0, names.length - 1)) throw new GameError("not-allowed", "There is no such seat.");
  if (sender.as !== current) throw new GameError("not-your-turn", `It is ${names[current]}'s turn.`);
}

/** Such a sender hears of its own refusals, and nobody else does. */
export function isPrivate({ as, revision }: SendOptions): boolean {
  return as !== undefined || revision !== undefined;
}
