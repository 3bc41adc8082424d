// Who may send each command, and when. `send` and `availableCommands` both follow this table.
// It needs only a snapshot, so a phone has it without the code that carries the commands out.
import { hasError } from "../../session/list-source";
import { controlsFor } from "./controls";
import type { SessionCommand, SessionSnapshot } from "./protocol";

/** True if the command is enabled, false if it is shown but disabled, and undefined if it is hidden. */
type Offer = boolean | undefined;

export interface Offers {
  /** What the host or a visitor is offered. A program may send it whatever this says. */
  host?(snapshot: SessionSnapshot): Offer;
  /** What a seat is offered in a game with no host. Without this or `isMove`, no seat may send it. */
  seat?(snapshot: SessionSnapshot, seat: number): Offer;
  /** Any seat may try it, and the variant and the turn decide. */
  isMove?: true;
}

const when = (condition: unknown, works: unknown = true): Offer => (condition ? Boolean(works) : undefined);
const isInGame = ({ screen }: SessionSnapshot): boolean => screen === "scores" || screen === "round";
export const isHosted = ({ settings }: SessionSnapshot): boolean => !settings.hostless;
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

const moveOffers = (control: "letters" | "solve" | "pass", type: string): Offers => ({
  isMove: true,
  host: (snapshot) => usualMove(control, type, snapshot),
  seat: (snapshot, seat) => usualMove(control, type, snapshot, seat),
});

// prettier-ignore
export const offers: Partial<Record<SessionCommand["type"], Offers>> = {
  guessLetter: moveOffers("letters", "guessLetter"),
  solve: moveOffers("solve", "solve"),
  passTurn: { ...moveOffers("pass", "passTurn"),
    host: (snapshot) => isHosted(snapshot) || snapshot.view?.players.length !== 1 ? usualMove("pass", "passTurn", snapshot) : undefined },
  judgeSolve: { host: (snapshot) => (isHosted(snapshot) ? usualMove("solve", "solve", snapshot) : undefined) },
  skipRound: {
    host: (snapshot) => when(snapshot.screen === "round", isHosted(snapshot) || (usualMove("pass", "passTurn", snapshot) ?? true)),
    seat: (snapshot, seat) => usualMove("pass", "passTurn", snapshot, seat) },
  endGame: { host: (snapshot) => when(isInGame(snapshot)) },
  adjustScore: { host: offersCorrection },
  renamePlayer: { host: offersCorrection },

  startGame: {
    host: ({ screen, nameProblem, variantProblem }) => when(screen === "players", !nameProblem && !variantProblem),
    seat: (snapshot) => when(isBeforeGame(snapshot), !snapshot.nameProblem && !snapshot.variantProblem && snapshot.set?.total) },
  nextRound: { host: ({ screen }) => when(screen === "scores"), seat: ({ screen }) => when(screen === "scores") },
  closeGame: { host: ({ screen }) => when(screen === "results"), seat: ({ screen }) => when(screen === "results") },
  cancelGame: { host: (snapshot) => when(isUnbegun(snapshot)) },
  playDay: { host: (snapshot) => when(isDayMissing(snapshot) || (snapshot.screen === "results" && snapshot.daily)) },
  playAgain: { host: ({ screen, locked }) => when(screen === "results" && !locked) },

  undo: { host: (snapshot) => snapshot.view ? when(isHosted(snapshot) && !isUnbegun(snapshot), snapshot.canUndo) : when(isAtSetup(snapshot) && snapshot.canUndo) },
  redo: { host: (snapshot) => when(offersCorrection(snapshot), snapshot.canRedo) },
  pauseClock: { host: (snapshot) => when(isInGame(snapshot) && !snapshot.holds?.includes("host") && (snapshot.deadline?.isRunning || snapshot.clock?.running || (snapshot.deadline && snapshot.holds?.includes("dialog")))) },
  resumeClock: { host: offersGoOn, seat: offersGoOn },

  showScreen: { host: (snapshot) => snapshot.screen === "players" || when(isAtSetup(snapshot), snapshot.set?.[isHosted(snapshot) ? "left" : "total"] && !snapshot.listStatus.isLoading && !snapshot.variantProblem) },
  chooseSettings: { host: (snapshot) => when(snapshot.screen !== "loading" && !isDayMissing(snapshot)) },
  choosePuzzleset: { host: offersFiles },
  chooseFiles: { host: offersFiles },
  chooseList: { host: offersFiles },
  resetPlayed: { host: (snapshot) => when(isAtSetup(snapshot) && offersFiles(snapshot) && snapshot.set && snapshot.set.left < snapshot.set.total) },
  deletePastGame: { host: (snapshot) => when(snapshot.screen !== "loading" && !isInGame(snapshot) && !isDayMissing(snapshot)) },
};

function offersOf(snapshot: SessionSnapshot, seat: number | undefined): [string, boolean][] {
  const found = new Map<string, boolean>();
  for (const [type, rule] of Object.entries(offers)) {
    const offer =
      seat === undefined
        ? rule.host?.(snapshot)
        : rule.isMove || !isHosted(snapshot)
          ? rule.seat?.(snapshot, seat)
          : undefined;
    if (offer !== undefined) found.set(type, offer);
  }
  const { buttons = [], may } = controlsFor(snapshot, seat);
  for (const { move } of buttons) found.set(move.type, may.includes(move.type));
  return [...found];
}

/** The command types that a person may use now: the host or a visitor, or with `seat` a phone. */
export const availableCommands = (snapshot: SessionSnapshot, seat?: number): readonly string[] =>
  offersOf(snapshot, seat).flatMap(([type, works]) => (works ? type : []));

/**
 * The available commands and the disabled ones, such as Pass in a computer's turn. Draw the disabled ones
 * greyed out, so that buttons do not move.
 */
export const offeredCommands = (snapshot: SessionSnapshot, seat?: number): readonly string[] =>
  offersOf(snapshot, seat).map(([type]) => type);
