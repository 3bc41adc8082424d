// One table says of each command who is offered it, when, and what it does. `send` and `availableCommands` both follow it.
import { type GameError, invalidAction, isGameError, wrongPhase } from "../../history/error";
import { lockedOut, refuseIfLocked } from "../../session/choices";
import { hasError } from "../../session/list-source";
import type { World } from "../../session/program";
import type { Action } from "../game/events";
import { timelineOf } from "../game/game";
import { controlsFor } from "./controls";
import { withHold, without } from "./holds";
import { dateToLoad, loadSet, openHandout, requestDefault, withChosen } from "./lists";
import { takeSet } from "./loaded-set";
import { phaseOf } from "./match";
import type { CommandMessage, Context, Next } from "./messages";
import {
  addPlayer,
  closeGame,
  dropPlayers,
  move,
  nextRound,
  playAgain,
  playDay,
  rewind,
  startGame,
} from "./play";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { canStart } from "./puzzle-source";
import { changeSettings, withProgramsSet } from "./resume";
import { checkMove, checkRevision, hostsOnly, seatOf } from "./senders";
import { checkSettings, choose, replaceDefaults } from "./settings";
import { snapshotOf } from "./snapshot";
import { loadedSet, refuseDuringGame, runningMatch, settingsOf, type Show, toReadAgain } from "./state";

/** True if it works now, false if it only has to wait, and undefined if it has no place on this screen. */
type Offer = boolean | undefined;

interface Rule<Command> {
  /** What the host or a visitor is offered. A program may send it whatever this says. */
  host?(snapshot: SessionSnapshot): Offer;
  /** What a seat is offered in a game with no host. Without this or `isMove`, no seat may send it. */
  seat?(snapshot: SessionSnapshot, seat: number): Offer;
  /** Any seat may try it, and the variant and the turn decide. */
  isMove?: true;
  /** A locked session refuses it. */
  isChoice?: true;
  /** A page sends it as it opens, or by itself. So it needs no stored show, writes nothing and leaves the notice. */
  isPages?: true;
  /** A game that starts by itself does so after it, and so never while somebody is typing a name. */
  mayStart?: true;
  run(show: Show, command: Command, context: Context): Next;
}

const when = (condition: unknown, works: unknown = true): Offer => (condition ? Boolean(works) : undefined);
const isInGame = ({ screen }: SessionSnapshot): boolean => screen === "scores" || screen === "round";
const isHosted = ({ settings }: SessionSnapshot): boolean => !settings.hostless;
const isBeforeGame = ({ screen }: SessionSnapshot): boolean => screen === "setup" || screen === "players";
// A visitor comes to set-up only when a day cannot be played, and needs a way to another.
const isDayMissing = ({ screen, settings, daily, listStatus }: SessionSnapshot): boolean =>
  screen === "setup" && settings.forVisitors && daily !== undefined && hasError(listStatus.diagnostics);
const isAtSetup = (snapshot: SessionSnapshot): boolean =>
  snapshot.screen === "setup" && !isDayMissing(snapshot);
const isUnbegun = ({ screen, round, canUndo, canRedo }: SessionSnapshot): boolean =>
  screen === "scores" && !round && !canUndo && !canRedo;
const offersFiles = (snapshot: SessionSnapshot): Offer =>
  when(isBeforeGame(snapshot) && !snapshot.settings.forVisitors && !snapshot.locked);
const offersCorrection = (snapshot: SessionSnapshot): Offer => when(isInGame(snapshot) && isHosted(snapshot));
const offersGoOn = ({ holds = [] }: SessionSnapshot): Offer => when(holds.some((hold) => hold !== "spin"));

function usualMove(
  control: "letters" | "solve" | "pass",
  type: string,
  snapshot: SessionSnapshot,
  seat?: number,
): Offer {
  const controls = controlsFor(snapshot, seat);
  return when(snapshot.screen === "round" && controls[control] !== false, controls.may.includes(type));
}

const moveRule = (control: "letters" | "solve" | "pass", type: string): Rule<Action> => ({
  isMove: true,
  host: (snapshot) => usualMove(control, type, snapshot),
  seat: (snapshot, seat) => usualMove(control, type, snapshot, seat),
  run: move,
});

const beforeGame =
  <Command>(run: Rule<Command>["run"]): Rule<Command>["run"] =>
  (show, command, context) => (refuseDuringGame(show), run(show, command, context));

// prettier-ignore
const rules: { [Command in SessionCommand | Action as Command["type"]]: Rule<Command> } = {
  guessLetter: moveRule("letters", "guessLetter"),
  solve: moveRule("solve", "solve"),
  passTurn: { ...moveRule("pass", "passTurn"),
    host: (snapshot) => isHosted(snapshot) || snapshot.view?.players.length !== 1 ? usualMove("pass", "passTurn", snapshot) : undefined },
  judgeSolve: { run: move, host: (snapshot) => (isHosted(snapshot) ? usualMove("solve", "solve", snapshot) : undefined) },
  skipRound: { run: move,
    host: (snapshot) => when(snapshot.screen === "round", isHosted(snapshot) || (usualMove("pass", "passTurn", snapshot) ?? true)),
    seat: (snapshot, seat) => usualMove("pass", "passTurn", snapshot, seat) },
  endGame: { run: move, host: (snapshot) => when(isInGame(snapshot)) },
  adjustScore: { run: move, host: offersCorrection },
  renamePlayer: { run: move, host: offersCorrection },
  addPlayer: { run: addPlayer },
  setActive: { run: move },
  setTurn: { run: move },
  revealLetters: { run: move },
  revealTiles: { run: move },
  setData: { run: move },
  clearData: { run: move },
  setPoints: { run: move },
  announce: { run: move },
  // A round that came from outside would put the count of drawn puzzles out of step.
  startRound: { run: () => { throw invalidAction("A session draws its own puzzles: send nextRound."); } },

  startGame: { mayStart: true,
    host: ({ screen, nameProblem }) => when(screen === "players", !nameProblem),
    seat: (snapshot) => when(isBeforeGame(snapshot), !snapshot.nameProblem && snapshot.set?.total),
    run: (show, { players }, context) => startGame(show, context.seat === undefined ? players : undefined, context) },
  nextRound: {
    host: ({ screen }) => when(screen === "scores"),
    seat: ({ screen }) => when(screen === "scores"),
    run: (show, { force }, context) => nextRound(show, force === true, context) },
  closeGame: { mayStart: true,
    host: ({ screen }) => when(screen === "results"),
    seat: ({ screen }) => when(screen === "results"),
    run(show, _, context) {
      if (phaseOf(runningMatch(show)) !== "over") throw wrongPhase("End the game before closing it.");
      return closeGame(show, context);
    } },
  cancelGame: { host: (snapshot) => when(isUnbegun(snapshot)),
    run(show, _, context) {
      const { game, drawn } = runningMatch(show);
      if (timelineOf(game).past || drawn.length > 0) throw wrongPhase("The game has begun. End it instead.");
      return closeGame(show, context);
    } },
  playDay: { mayStart: true,
    host: (snapshot) => when(isDayMissing(snapshot) || (snapshot.screen === "results" && snapshot.daily)),
    run: (show, { date }, context) => playDay(show, date, context) },
  playAgain: { mayStart: true, isChoice: true,
    host: ({ screen, locked }) => when(screen === "results" && !locked),
    run: (show, { puzzles }, context) => playAgain(show, puzzles, context) },

  undo: {
    host: (snapshot) => snapshot.view ? when(isHosted(snapshot) && !isUnbegun(snapshot), snapshot.canUndo) : when(isAtSetup(snapshot) && snapshot.canUndo),
    run: (show, _, { random }) => show.cleared
      ? { state: { ...show, cleared: undefined, readFor: undefined, notice: { code: "reset-undone" } }, effects: [{ type: "markPlayed", set: loadedSet(show), puzzles: show.cleared }] }
      : { state: rewind(show, "undone", random) } },
  redo: {
    host: (snapshot) => when(offersCorrection(snapshot), snapshot.canRedo),
    run: (show, _, { random }) => ({ state: rewind(show, "redone", random) }) },
  pauseClock: {
    host: (snapshot) => when(isInGame(snapshot) && !snapshot.holds?.includes("host") && (snapshot.deadline?.isRunning || snapshot.clock?.running || (snapshot.deadline && snapshot.holds?.includes("dialog")))),
    run: (show) => (runningMatch(show), { state: { ...show, holds: withHold(show.holds, "host") } }) },
  resumeClock: { host: offersGoOn, seat: offersGoOn, run: (show) => (runningMatch(show), { state: { ...show, holds: [] } }) },
  holdComputers: { isPages: true,
    run(show, { isHeld, reason }) {
      const hold = reason === "connection" ? reason : "dialog";
      return { state: { ...show, holds: isHeld ? withHold(show.holds, hold) : without(show.holds, hold) } };
    } },

  showScreen: {
    host: (snapshot) => snapshot.screen === "players" || when(isAtSetup(snapshot), snapshot.set?.[isHosted(snapshot) ? "left" : "total"] && !snapshot.listStatus.isLoading),
    run: beforeGame((show, { screen }) => {
      if (screen !== "setup" && screen !== "players") throw invalidAction('screen must be "setup" or "players".');
      return { state: screen === "setup" || (loadedSet(show) && canStart(show)) ? { ...show, screen } : { ...show, notice: { code: "set-used-up" } } };
    }) },
  chooseSettings: { host: (snapshot) => when(snapshot.screen !== "loading" && !isDayMissing(snapshot)),
    run(show, { settings }, context) {
      const change = checkSettings(settings);
      refuseIfLocked(show.isLocked, change);
      return changeSettings(show, choose(show.settings, change), false, context);
    } },
  dropPlayers: { run: (show, { ids }, context) => ({ state: dropPlayers(show, ids, context) }) },
  choosePuzzleset: { isChoice: true, mayStart: true, host: offersFiles,
    run: beforeGame((show, { puzzleset }) => ({ state: withChosen(show, puzzleset === undefined ? undefined : takeSet(puzzleset)) })) },
  chooseFiles: { isChoice: true, mayStart: true, host: offersFiles,
    run: beforeGame((show, { files }) => ({ state: show, waitFor: loadSet(show, { files }) })) },
  chooseList: { isChoice: true, mayStart: true, host: offersFiles,
    run: beforeGame((show, { id, untitled }) => ({ state: show, waitFor: loadSet(show, { id }, { untitled }) })) },
  openHandout: { mayStart: true, run: openHandout },
  refreshList: { run: (show) => ({ state: toReadAgain(show) }) },
  resetPlayed: { host: (snapshot) => when(isAtSetup(snapshot) && offersFiles(snapshot), snapshot.set),
    run: beforeGame((show) => ({ state: { ...show, notice: { code: "played-reset" } }, waitFor: { type: "resetPlayed", set: loadedSet(show) } })) },
  deletePastGame: { host: (snapshot) => when(snapshot.screen !== "loading" && !isInGame(snapshot) && !isDayMissing(snapshot)),
    run: (show, { id }) => ({ state: show, effects: [{ type: "saveResults", change: { games: [], bests: {}, deleted: [id] } }] }) },

  setDefaultSettings: { isPages: true, mayStart: true,
    run: (show, { settings }, context) => changeSettings(show, replaceDefaults(show.settings, checkSettings(settings)), true, context) },
  setDefaultPuzzleset: { isPages: true, mayStart: true,
    run: (show, { puzzleset, fallback }, context) => ({ state: withProgramsSet(show, takeSet(puzzleset), fallback, context) }) },
  setDefaultList: { isPages: true, run: (show, { list }, { now }) => requestDefault(show, list, dateToLoad(settingsOf(show).date, now)) },
};

/** Any other command is a move of the variant's own. */
const ownMove: Rule<Action> = { isMove: true, run: move };
const countedKept = 200;

/** Throws unless the sender may send this now. Gives the seat that it counts for, if any. */
function checkSender(
  show: Show,
  rule: Rule<never>,
  { command, sender }: CommandMessage,
  now: number,
): number | undefined {
  if (sender.isTimed) return undefined;
  if (rule.isMove) return checkMove(show, command, sender, rule === ownMove);
  if (sender.as === undefined) return void checkRevision(show, sender);
  if (!rule.seat) throw hostsOnly();
  const seat = seatOf(show, sender);
  checkRevision(show, sender);
  const snapshot = snapshotOf(show, { now, isBusy: false, storageProblem: undefined });
  if (isHosted(snapshot) || !rule.seat(snapshot, seat)) throw hostsOnly();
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
    !rule.isPages &&
    !["chooseSettings", "showScreen"].includes(command?.type);
  const reading = needsStore && first("store", { state: before, waitFor: { type: "findShows" } });
  if (reading) return reading;
  const keepsNotice = rule.isPages || command?.type === "openHandout";
  const show = {
    ...before,
    notice: keepsNotice ? before.notice : undefined,
    isTouched: before.isTouched || !rule.isPages,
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

export const refusalNotice = ({ code, message }: GameError): Show["notice"] => ({
  code: "refused",
  error: code,
  message,
});

/** What a command does to the show. A seat, or a sender who names a revision, hears of a refusal alone. */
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

function offersOf(snapshot: SessionSnapshot, seat: number | undefined): [string, boolean][] {
  const offers = new Map<string, boolean>();
  for (const [type, rule] of Object.entries<Rule<never>>(rules)) {
    const offer =
      seat === undefined
        ? rule.host?.(snapshot)
        : rule.isMove || !isHosted(snapshot)
          ? rule.seat?.(snapshot, seat)
          : undefined;
    if (offer !== undefined) offers.set(type, offer);
  }
  const { buttons = [], may } = controlsFor(snapshot, seat);
  for (const { move } of buttons) offers.set(move.type, may.includes(move.type));
  return [...offers];
}

/** The command types that a person may use now: the host or a visitor, or with `seat` a phone. */
export const availableCommands = (snapshot: SessionSnapshot, seat?: number): readonly string[] =>
  offersOf(snapshot, seat).flatMap(([type, works]) => (works ? type : []));

/** Those, and the ones that must only wait, such as Pass in a computer's turn. Draw them greyed, and no button jumps. */
export const offeredCommands = (snapshot: SessionSnapshot, seat?: number): readonly string[] =>
  offersOf(snapshot, seat).map(([type]) => type);
