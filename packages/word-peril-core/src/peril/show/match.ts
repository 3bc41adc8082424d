import type { Puzzle } from "../../board/playable";
import { errorOf } from "../../history/error";
import { isObject, isText } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import type { Action, Cause } from "../game/events";
import { applyActions, timelineOf, type Game } from "../game/game";
import { allSteps } from "../game/save";
import { type Phase, stepOf } from "../game/state";
import { viewGame, type GameView } from "../game/view";
import type { AnyVariant } from "./variant-calls";

/** A show's running game, with what the session keeps beside it. */
export interface Match {
  readonly game: Game;
  /** Every puzzle drawn for this game. Those whose rounds were undone are played next. */
  readonly drawn: readonly Puzzle[];
  /** The step of the game at which each of them was started. */
  readonly starts: readonly number[];
  /** The random numbers that each step has been given, so that undo cannot be used to spin again. */
  readonly rolls: Readonly<Record<number, readonly number[]>>;
  readonly computers: readonly { player: number; level: 1 | 2 | 3 }[];
  readonly variantName?: string;
  /** Also the id of the game's result. */
  readonly id: string;
  readonly hostless: boolean;
  readonly rounds: number;
  /** In a daily game, the day whose puzzles it plays. */
  readonly day?: number;
  /** A fixed list: the day's puzzles, or those for `playAgain`. Without it, a daily game uses its set. */
  readonly ofDay?: readonly Puzzle[];
  /** This daily game was started after its day. */
  readonly isLate?: boolean;
  readonly endedAt?: number;
  /** A person has made a move. */
  readonly isStarted?: boolean;
  /** The ids of the players to remove when this game is closed. */
  readonly leaving?: readonly string[];
}

const views = new WeakMap<Game, GameView>();

/** Caches one view for each game, so that callers can detect a change by comparing views. */
export function viewOf(game: Game): GameView {
  if (!views.has(game)) views.set(game, viewGame(game));
  return views.get(game)!;
}

/** Whether a move only corrects the players or their scores, and so does not count as play. */
export const isCorrection = (type = ""): boolean =>
  ["adjustScore", "renamePlayer", "addPlayer", "setActive"].includes(type);

export const depthOf = (game: Game): number => timelineOf(game).now.depth;
const startsInForce = ({ game, starts }: Match): number[] => starts.filter((step) => step <= depthOf(game));

export const phaseOf = ({ game }: Match): Phase => timelineOf(game).now.phase;

/** Nothing has happened but the start of its first round. */
export const isUntouched = (match: Match): boolean => depthOf(match.game) <= 1 && phaseOf(match) !== "over";

/** The steps at which a game's rounds were started, for one that was stored without them. */
export const startsOf = (game: Game): number[] =>
  allSteps(game).flatMap((end) =>
    stepOf(end).some(({ event }) => event?.type === "roundStarted") ? end.depth : [],
  );

export function roundsPlayed(match: Match): number {
  return startsInForce(match).length;
}

/** The match after a move, which goes through the variant if there is one. Throws a `GameError` to refuse. */
export function playMove(
  match: Match,
  move: Action,
  variant: AnyVariant | undefined,
  random: () => number,
  sender: Omit<Cause, "type"> = {},
): Match {
  if (!isObject(move) || !isText(move.type)) throw noSuchAction(move);
  const step = depthOf(match.game) + 1;
  const rolled = [...(match.rolls[step] ?? [])];
  let used = 0;
  const roll = (): number => (rolled[used++] ??= random());
  const plan = (from: Game, action: Action): readonly Action[] =>
    variant ? variant.plan(from, action, roll, sender.seat) : [action];
  const actions = plan(match.game, move);
  const cause = { type: move.type, ...sender };
  let game = applyActions(match.game, actions, cause);
  // With no host to judge it, a board whose tiles are all shown is solved automatically.
  const isFull =
    match.hostless &&
    timelineOf(game).now.round?.shown.length === 0 &&
    viewOf(game)
      .round?.tiles.flat()
      .every(({ kind }) => kind !== "hidden");
  if (isFull)
    errorOf(
      () =>
        (game = applyActions(
          match.game,
          [...actions, ...plan(game, { type: "judgeSolve", correct: true })],
          cause,
        )),
    );
  if (game === match.game) return match;
  const starts = [...startsInForce(match), ...(move.type === "startRound" ? [step] : [])];
  return { ...match, game, starts, rolls: used > 0 ? { ...match.rolls, [step]: rolled } : match.rolls };
}
