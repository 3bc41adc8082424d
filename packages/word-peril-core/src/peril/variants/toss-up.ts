import {
  type Action,
  applyAction,
  type Controls,
  type GameView,
  note,
  type Variant,
  viewGame,
} from "../../index";
import { aboutVariants } from "./about";
import { computerMoves } from "./computer-moves";
import type { TossUpData } from "./data";
import { announce, checkNumbers, hiddenTiles, isActive, notNow, ownData, revealAny } from "./parts";

/** What can be changed about the toss-up. */
export interface TossUpOptions {
  /** The points for solving. The default is 1,000. */
  points?: number;
  /** The time between tiles. The default is 1. */
  tileSeconds?: number;
  /** The time to solve after a buzz. The default is 10. */
  solveSeconds?: number;
  /** The time left to buzz after the last tile. The default is 5. */
  lastSeconds?: number;
}

/** A seat buzzes for itself, and the host for a `player`. Deadlines send `showTile` and `timeUp`. */
export type TossUpMove = { type: "buzz"; player?: number } | { type: "showTile" } | { type: "timeUp" };

const lockedOutNote = note("toss-up/locked", "You are out of this puzzle.");
const fresh: TossUpData = { variant: "toss-up", buzzer: null, lockedOut: [] };
const dataOf = (view: GameView<TossUpData>): TossUpData => ownData(view, "toss-up") ?? fresh;
const set = (data: TossUpData): Action => ({ type: "setData", data });

function mayBuzz(view: GameView<TossUpData>, player: number): boolean {
  const { buzzer, lockedOut } = dataOf(view);
  return view.round !== undefined && buzzer === null && isActive(view, player) && !lockedOut.includes(player);
}

/** Locks out the player who buzzed. Skips the round if nobody else can buzz. */
function lockOut(view: GameView<TossUpData>): Action[] {
  const { buzzer, lockedOut } = dataOf(view);
  const data = { ...fresh, lockedOut: [...lockedOut, buzzer!] };
  const isAnyLeft = view.players.some((_, player) => mayBuzz({ ...view, data }, player));
  return [set(data), ...(isAnyLeft ? [] : [{ type: "skipRound" } as const])];
}

function controlsOf(view: GameView<TossUpData>, seat: number | undefined): Controls<TossUpMove> {
  const [title, { buzzer, lockedOut }] = [note("toss-up", "Toss-up"), dataOf(view)];
  if (!view.round) return { title };
  const usual = { title, letters: false, pass: false, out: lockedOut };
  if (buzzer !== null)
    return {
      ...usual,
      solve: (seat ?? buzzer) === buzzer,
      prompt: note("toss-up/solve", "{name}: what is it?", { name: view.players[buzzer]!.name }),
    };
  const buzzers =
    seat === undefined
      ? view.players.slice(0, 9).map(({ name }, player) => ({
          label: note("toss-up/buzzer-of", "Buzz: {name}", { name }),
          move: { type: "buzz", player } as const,
          key: `${player + 1}`,
          disabled: !mayBuzz(view, player),
        }))
      : [
          {
            label: note("toss-up/buzzer", "Buzz!"),
            move: { type: "buzz" } as const,
            key: "Space",
            disabled: !mayBuzz(view, seat),
          },
        ];
  const prompt = lockedOut.includes(seat ?? -1)
    ? lockedOutNote
    : note("toss-up/wait", "Buzz when you know it.");
  return { ...usual, solve: false, prompt, buttons: buzzers };
}

/** Tiles show one by one, and whoever buzzes first may solve. */
export function tossUp({
  points = 1000,
  tileSeconds = 1,
  solveSeconds = 10,
  lastSeconds = 5,
}: TossUpOptions = {}): Variant<TossUpMove, TossUpData> {
  checkNumbers({ points }, { tileSeconds, solveSeconds, lastSeconds });
  return {
    name: "toss-up",
    about: {
      ...aboutVariants["toss-up"],
      rules: note(
        "toss-up/rules",
        "The tiles show one by one. Buzz as soon as you know the puzzle.\nBuzz on your phone, or with your number key on the host's keyboard.\nYou then have {seconds} seconds to solve, for {points} points. If you are wrong or too late, you are out of this puzzle.",
        { seconds: solveSeconds, points },
      ),
    },
    rules: { consonantPoints: 0, vowelPoints: 0, missPenalty: 0, solvePoints: points, wrongSolvePenalty: 0 },
    plan(game, move, random, seat) {
      const view = viewGame(game);
      const data = dataOf(view);
      const buzzer = view.round ? data.buzzer : null;
      const nameOf = (player: number): { name: string } => ({ name: view.players[player]!.name });
      switch (move.type) {
        case "startRound":
          return [move, set(fresh)];
        case "buzz": {
          const player = seat ?? move.player ?? view.currentPlayer;
          if (!Number.isInteger(player) || !mayBuzz(view, player))
            throw notNow("That player cannot buzz now.");
          return [
            { type: "setTurn", player },
            announce(note("toss-up/buzzed", "{name} buzzes!", nameOf(player))),
            set({ ...data, buzzer: player }),
          ];
        }
        case "showTile":
          if (buzzer !== null) throw notNow("The tiles wait for the answer.");
          return [revealAny(view, random)];
        case "timeUp":
          return buzzer === null
            ? [{ type: "skipRound" }]
            : [announce(note("time-up", "Time is up for {name}.", nameOf(buzzer))), ...lockOut(view)];
        case "solve":
        case "judgeSolve": {
          if (buzzer === null) throw notNow("Somebody must buzz first.");
          const turn: Action = { type: "setTurn", player: buzzer };
          // The winner opens the next round.
          return [
            turn,
            move,
            ...(viewGame(applyAction(game, move)).round ? lockOut(view) : [turn, set(fresh)]),
          ];
        }
        case "setActive":
          return move.player === buzzer && !move.active ? [move, ...lockOut(view)] : [move];
        case "guessLetter":
        case "passTurn":
          throw notNow("A toss-up has no letters and no turns. Buzz, and solve.");
        default:
          return [move];
      }
    },
    mayAct(view, seat, { type }) {
      if (view.round && dataOf(view).lockedOut.includes(seat)) return lockedOutNote;
      return type === "buzz" ? mayBuzz(view, seat) : type === "solve" && dataOf(view).buzzer === seat;
    },
    deadline(view) {
      if (!view.round) return undefined;
      const { buzzer, lockedOut } = dataOf(view);
      const hidden = hiddenTiles(view).length;
      const key = `${view.roundNumber} ${hidden} ${buzzer} ${lockedOut.length}`;
      return buzzer === null && hidden > 0
        ? { key, after: tileSeconds * 1000, move: { type: "showTile" }, quiet: true }
        : { key, after: (buzzer === null ? lastSeconds : solveSeconds) * 1000, move: { type: "timeUp" } };
    },
    controls: controlsOf,
    chooseMove: computerMoves["toss-up"],
  };
}
