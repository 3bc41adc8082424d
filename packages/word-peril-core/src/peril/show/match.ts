import type { Puzzle } from "../../board/playable";
import { isObject, isText } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import type { Action } from "../game/events";
import { applyActions, timelineOf, type Game } from "../game/game";
import type { Phase } from "../game/state";
import type { Variant } from "../game/variant";
import { viewGame } from "../game/view";

/** A show's running game, with what the session keeps beside it. */
export interface Match {
  readonly game: Game;
  /** Every puzzle drawn for this game. Those that are not in force were undone, and come next. */
  readonly drawn: readonly Puzzle[];
  /** The step of the game at which each of them was started. */
  readonly starts: readonly number[];
  /** The random numbers that each step has been given, so that undo cannot be used to spin again. */
  readonly rolls: Readonly<Record<number, readonly number[]>>;
  readonly computers: readonly { player: number; level: 1 | 2 | 3 }[];
  readonly variantName?: string;
  /** Names its result. */
  readonly id: string;
  readonly hostless?: boolean;
  readonly rounds?: number;
  /** The day whose puzzles it plays. */
  readonly day?: number;
}

export type AnyVariant = Variant<{ type: string }>;

const depthOf = (game: Game): number => timelineOf(game).now.depth;
const startsInForce = ({ game, starts }: Match): number[] => starts.filter((step) => step <= depthOf(game));

export const phaseOf = ({ game }: Match): Phase => timelineOf(game).now.phase;

export function roundsPlayed(match: Match): number {
  return startsInForce(match).length;
}

/** The match after a move, which goes through the variant if there is one. Throws a `GameError` to refuse. */
export function playMove(
  match: Match,
  move: Action,
  variant: AnyVariant | undefined,
  random: () => number,
): Match {
  if (!isObject(move) || !isText(move.type)) throw noSuchAction(move);
  const step = depthOf(match.game) + 1;
  const rolled = [...(match.rolls[step] ?? [])];
  let used = 0;
  const roll = (): number => (rolled[used++] ??= random());
  const plan = (from: Game, action: Action): readonly Action[] =>
    variant ? variant.plan(from, action, roll) : [action];
  const actions = plan(match.game, move);
  let game = applyActions(match.game, actions);
  const isFull =
    match.hostless &&
    viewGame(game)
      .round?.tiles.flat()
      .every(({ kind }) => kind !== "hidden");
  if (isFull)
    game = applyActions(match.game, [...actions, ...plan(game, { type: "judgeSolve", correct: true })]);
  if (game === match.game) return match;
  const starts = [...startsInForce(match), ...(move.type === "startRound" ? [step] : [])];
  return { ...match, game, starts, rolls: used > 0 ? { ...match.rolls, [step]: rolled } : match.rolls };
}
