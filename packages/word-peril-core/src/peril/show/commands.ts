// What each command does. Who may send it is in `offers.ts`.
import { type GameError, invalidAction, isGameError, wrongPhase } from "../../history/error";
import { lockedOut, refuseIfLocked } from "../../session/choices";
import type { World } from "../../session/program";
import type { Action } from "../game/events";
import { timelineOf } from "../game/game";
import { withHold, without } from "./holds";
import { dateToLoad, loadSet, openHandout, requestDefault, withChosen } from "./lists";
import { takeSet } from "./loaded-set";
import { phaseOf } from "./match";
import type { CommandMessage, Context, Next } from "./messages";
import { isHosted, type Offers, offers } from "./offers";
import {
  addPlayer,
  closeGame,
  dropPlayers,
  move,
  nextRound,
  playAgain,
  playDay,
  renamePlayer,
  rewind,
  startGame,
} from "./play";
import type { SessionCommand } from "./protocol";
import { canStart } from "./puzzle-source";
import { changeSettings, withProgramsSet } from "./resume";
import { checkMove, checkRevision, hostsOnly, seatOf } from "./senders";
import { checkSettings, choose, replaceDefaults } from "./settings";
import { snapshotOf } from "./snapshot";
import { loadedSet, refuseDuringGame, runningMatch, settingsOf, type Show, toReadAgain } from "./state";

interface Rule<Command> {
  /** The command changes the puzzles, so a locked session refuses it. */
  isChoice?: true;
  /** Sent by the page, not a person. It does not wait for storage, start saving or clear the notice. */
  isFromPage?: true;
  /** Try `autoStart` after this command. Other commands do not, so typing a name never starts a game. */
  mayStart?: true;
  run(show: Show, command: Command, context: Context): Next;
}

const beforeGame =
  <Command>(run: Rule<Command>["run"]): Rule<Command>["run"] =>
  (show, command, context) => (refuseDuringGame(show), run(show, command, context));

// prettier-ignore
const rules: { [Command in SessionCommand | Action as Command["type"]]: Rule<Command> } = {
  guessLetter: { run: move },
  solve: { run: move },
  passTurn: { run: move },
  judgeSolve: { run: move },
  skipRound: { run: move },
  endGame: { run: move },
  adjustScore: { run: move },
  renamePlayer: { run: renamePlayer },
  addPlayer: { run: addPlayer },
  setActive: { run: move },
  setTurn: { run: move },
  revealLetters: { run: move },
  revealTiles: { run: move },
  setData: { run: move },
  setSecret: { run: move },
  clearData: { run: move },
  setPoints: { run: move },
  announce: { run: move },
  // A round that came from outside would put the count of drawn puzzles out of step.
  startRound: { run: () => { throw invalidAction("A session draws its own puzzles: send nextRound."); } },

  startGame: { mayStart: true,
    run: (show, { players }, context) => startGame(show, context.seat === undefined ? players : undefined, context) },
  nextRound: {
    run: (show, { force }, context) => nextRound(show, force === true, context) },
  closeGame: { mayStart: true,
    run(show, _, context) {
      if (phaseOf(runningMatch(show)) !== "over") throw wrongPhase("End the game before closing it.");
      return closeGame(show, context);
    } },
  cancelGame: {
    run(show, _, context) {
      const { game, drawn } = runningMatch(show);
      if (timelineOf(game).past || drawn.length > 0) throw wrongPhase("The game has begun. End it instead.");
      return closeGame(show, context);
    } },
  playDay: { mayStart: true,
    run: (show, { date }, context) => playDay(show, date, context) },
  playAgain: { mayStart: true, isChoice: true,
    run: (show, { puzzles }, context) => playAgain(show, puzzles, context) },

  undo: {
    run: (show, _, { random }) => show.cleared
      ? { state: { ...show, cleared: undefined, readFor: undefined, notice: { code: "reset-undone" } }, effects: [{ type: "markPlayed", set: loadedSet(show), puzzles: show.cleared }] }
      : { state: rewind(show, "undone", random) } },
  redo: {
    run: (show, _, { random }) => ({ state: rewind(show, "redone", random) }) },
  pauseClock: {
    run: (show) => (runningMatch(show), { state: { ...show, holds: withHold(show.holds, "host") } }) },
  resumeClock: { run: (show) => (runningMatch(show), { state: { ...show, holds: [] } }) },
  holdComputers: { isFromPage: true,
    run(show, { isHeld, reason }) {
      const hold = reason === "connection" ? reason : "dialog";
      return { state: { ...show, holds: isHeld ? withHold(show.holds, hold) : without(show.holds, hold) } };
    } },

  showScreen: {
    run: beforeGame((show, { screen }) => {
      if (screen !== "setup" && screen !== "players") throw invalidAction('screen must be "setup" or "players".');
      return { state: screen === "setup" || (loadedSet(show) && canStart(show)) ? { ...show, screen } : { ...show, notice: { code: "set-used-up" } } };
    }) },
  chooseSettings: {
    run(show, { settings }, context) {
      const change = checkSettings(settings);
      refuseIfLocked(show.isLocked, change);
      return changeSettings(show, choose(show.settings, change), false, context);
    } },
  dropPlayers: { run: (show, { ids }, context) => ({ state: dropPlayers(show, ids, context) }) },
  choosePuzzleset: { isChoice: true, mayStart: true,
    run: beforeGame((show, { puzzleset }) => ({ state: withChosen(show, puzzleset === undefined ? undefined : takeSet(puzzleset)) })) },
  chooseFiles: { isChoice: true, mayStart: true,
    run: beforeGame((show, { files }) => ({ state: show, waitFor: loadSet(show, { files }) })) },
  chooseList: { isChoice: true, mayStart: true,
    run: beforeGame((show, { id, untitled }) => ({ state: show, waitFor: loadSet(show, { id }, { untitled }) })) },
  openHandout: { mayStart: true, run: openHandout },
  refreshList: { run: (show) => ({ state: toReadAgain(show) }) },
  resetPlayed: {
    run: beforeGame((show) => ({ state: { ...show, notice: { code: "played-reset" } }, waitFor: { type: "resetPlayed", set: loadedSet(show) } })) },
  deletePastGame: {
    run: (show, { id }) => ({ state: show, effects: [{ type: "saveResults", change: { games: [], bests: {}, deleted: [id] } }] }) },

  setDefaultSettings: { isFromPage: true, mayStart: true,
    run: (show, { settings }, context) => changeSettings(show, replaceDefaults(show.settings, checkSettings(settings)), true, context) },
  setDefaultPuzzleset: { isFromPage: true, mayStart: true,
    run: (show, { puzzleset, fallback }, context) => ({ state: withProgramsSet(show, takeSet(puzzleset), fallback, context) }) },
  setDefaultList: { isFromPage: true, run: (show, { list }, { now }) => requestDefault(show, list, dateToLoad(settingsOf(show).date, now)) },
};

/** The rule for any other command, which is taken to be a move that the variant defines. */
const ownMove: Rule<Action> = { run: move };
const countedKept = 200;

/** Throws unless the sender may send this now. Gives the seat that it counts for, if any. */
function checkSender(
  show: Show,
  rule: Rule<never>,
  { command, sender }: CommandMessage,
  now: number,
): number | undefined {
  if (sender.isTimed) return undefined;
  const offer: Offers | undefined = rule === ownMove ? { isMove: true } : offers[command.type];
  if (offer?.isMove) return checkMove(show, command, sender, rule === ownMove);
  if (sender.as === undefined) return void checkRevision(show, sender);
  if (!offer?.seat) throw hostsOnly();
  const seat = seatOf(show, sender);
  checkRevision(show, sender);
  const snapshot = snapshotOf(show, { now, isBusy: false, storageProblem: undefined });
  if (isHosted(snapshot) || !offer.seat(snapshot, seat)) throw hostsOnly();
  return seat;
}

function run(before: Show, message: CommandMessage, world: World): Next {
  const { command, sender, met = [] } = message;
  const rule = (Object.hasOwn(rules, command?.type) ? rules[command.type] : ownMove) as Rule<SessionCommand>;
  if (sender.id !== undefined && before.counted.includes(sender.id)) return { state: before };
  const first: Context["first"] = (need, step) =>
    met.includes(need)
      ? undefined
      : { ...step, next: [{ ...message, sender: { ...sender, revision: undefined }, met: [...met, need] }] };
  const seat = checkSender(before, rule, message, world.now);
  if (rule.isChoice && before.isLocked) throw lockedOut();
  // Any other command would act on a show that seems empty only because it could not be read.
  const needsStore =
    !before.isStoreRead &&
    !before.match &&
    !rule.isFromPage &&
    !["chooseSettings", "showScreen"].includes(command?.type);
  const reading = needsStore && first("store", { state: before, waitFor: { type: "findShows" } });
  if (reading) return reading;
  const keepsNotice = rule.isFromPage || command?.type === "openHandout";
  const show = {
    ...before,
    notice: keepsNotice ? before.notice : undefined,
    isTouched: before.isTouched || !rule.isFromPage,
  };
  const step = rule.run(show, command, { ...world, sender, seat, first });
  if (step.next) return step;
  const state =
    sender.id === undefined
      ? step.state
      : { ...step.state, counted: [...show.counted.slice(1 - countedKept), sender.id] };
  return {
    ...step,
    state,
    next: rule.mayStart && [{ type: sender.isAutomatic ? "firstRound" : "autoStart" }],
  };
}

export const refusalNotice = ({ code, message, note }: GameError): Show["notice"] => ({
  code: "refused",
  error: code,
  message,
  ...(note && { note }),
});

/** Runs a command. A refusal shows as a notice, unless the sender is a seat or a timer or gave a revision. */
export function perform(show: Show, message: CommandMessage, world: World): Next {
  try {
    return run(show, message, world);
  } catch (refusal) {
    if (!isGameError(refusal)) throw refusal;
    const { as, revision, isTimed } = message.sender;
    const isPrivate = as !== undefined || revision !== undefined || isTimed;
    return { state: isPrivate ? show : { ...show, notice: refusalNotice(refusal) }, refusal };
  }
}
