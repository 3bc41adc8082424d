import { hasError } from "../../session/list-source";
import { type ScreenControls, seatControls } from "./controls";
import type { SessionSnapshot } from "./protocol";

/** For each command that a person has on this screen, whether it works now. */
type Offers = Partial<Record<string, boolean>>;

const when = (condition: unknown, offers: Offers): Offers => (condition ? offers : {});

/** What a screen offers and says in a game: the host's and the projector's, or with `seat` a phone's. */
export function controlsFor(
  { controls, seatControls: own, view: latest, spin }: SessionSnapshot,
  seat?: number,
): ScreenControls {
  const view = spin?.before ?? latest;
  if (!view || !controls) return { may: [] };
  const found =
    seat === undefined
      ? controls
      : (own?.[seat] ?? (view.players[seat] ? seatControls(undefined, view, seat) : { may: [] }));
  return spin?.isTurning ? { ...found, may: [] } : found;
}

function movesOf(snapshot: SessionSnapshot, seat?: number): Offers {
  const { letters = true, solve = true, pass = true, buttons = [], may } = controlsFor(snapshot, seat);
  const usual =
    snapshot.screen === "round" ? [letters && "guessLetter", solve && "solve", pass && "passTurn"] : [];
  return Object.fromEntries(
    [...usual, ...buttons.map(({ move }) => move.type)].flatMap((type) =>
      type ? [[type, may.includes(type)]] : [],
    ),
  );
}

function offersOf(snapshot: SessionSnapshot, seat?: number): Offers {
  const {
    screen,
    set,
    view,
    clock,
    deadline,
    canUndo,
    canRedo,
    settings: { hostless, forVisitors },
  } = snapshot;
  if (seat !== undefined) {
    const moves = movesOf(snapshot, seat);
    const running: Partial<Record<typeof screen, Offers>> = {
      setup: { startGame: !snapshot.nameProblem },
      players: { startGame: !snapshot.nameProblem },
      scores: { nextRound: true },
      round: when("passTurn" in moves, { skipRound: moves.passTurn }),
      results: { closeGame: true },
    };
    return { ...moves, ...(hostless && running[screen]) };
  }
  const inGame = {
    endGame: true,
    chooseSettings: true,
    ...when(deadline ? deadline.isRunning : clock?.running, { pauseClock: true }),
    ...when(clock?.paused || (deadline && !deadline.isRunning && !snapshot.spin?.isTurning), {
      resumeClock: true,
    }),
    ...when(!hostless, { redo: canRedo, adjustScore: true, renamePlayer: true }),
  };
  const undo = when(!hostless, { undo: canUndo });
  const ofFiles = when(!forVisitors, { chooseFiles: true, chooseList: true, choosePuzzleset: true });
  const outOfGame = { chooseSettings: true, deletePastGame: true };
  switch (screen) {
    case "loading":
      return {};
    case "setup":
      // A visitor comes here only when a day cannot be played, and needs a way to another.
      if (forVisitors && snapshot.daily && hasError(snapshot.listStatus.diagnostics))
        return { playDay: true };
      return {
        ...outOfGame,
        showScreen: Boolean(hostless ? set?.total : set?.left) && !snapshot.listStatus.isLoading,
        ...when(canUndo, { undo: true }),
        ...ofFiles,
        ...when(!forVisitors, { resetPlayed: set !== undefined }),
      };
    case "players":
      return { ...outOfGame, ...ofFiles, showScreen: true, startGame: !snapshot.nameProblem };
    case "scores":
      return {
        ...inGame,
        ...movesOf(snapshot),
        nextRound: true,
        ...(snapshot.round || canUndo || canRedo ? undo : { cancelGame: true }),
      };
    case "round": {
      const { passTurn, ...moves } = movesOf(snapshot);
      return {
        ...inGame,
        ...undo,
        ...moves,
        ...when(passTurn !== undefined && (!hostless || view!.players.length > 1), { passTurn }),
        ...(hostless
          ? { skipRound: passTurn ?? true }
          : { skipRound: true, ...when("solve" in moves, { judgeSolve: moves.solve }) }),
      };
    }
    case "results":
      return { ...outOfGame, ...undo, closeGame: true, ...when(snapshot.daily, { playDay: true }) };
  }
}

/** The command types that a person may use now: the host or a visitor, or with `seat` a phone. */
export function availableCommands(snapshot: SessionSnapshot, seat?: number): readonly string[] {
  return Object.entries(offersOf(snapshot, seat)).flatMap(([type, works]) => (works ? type : []));
}

/** Those, and the ones that must only wait, such as Pass in a computer's turn. Draw them greyed, and no button jumps. */
export function offeredCommands(snapshot: SessionSnapshot, seat?: number): readonly string[] {
  return Object.keys(offersOf(snapshot, seat));
}
