import type { Puzzle } from "../../board/playable";
import { errorOf, invalidAction, invalidSetup, type GameError } from "../../history/error";
import { deepFreeze } from "../../history/freeze";
import { pop, push, topFirst, type Stack } from "../../history/stack";
import { gameLimits } from "../../game-limits";
import { copyOf, isListOf, type Json } from "../../type-guards";
import { decide } from "./decide";
import type { Action, Cause, GameEvent, PlayerSetup } from "./events";
import { idOf, isPlayerSetup, nameOf } from "./players";
import { completeRules, type Rules } from "./rules";
import { evolve, evolveStep, initialState, madeId, puzzleOf, stepOf, type State } from "./state";

declare const opaque: unique symbol;

/** A game with its whole history. It is immutable and opaque: read it with `viewGame`. */
export interface Game<Data extends Json = Json> {
  readonly [opaque]: { data: Data };
}

export interface Timeline {
  readonly rules: Rules;
  readonly past: Stack<State>;
  readonly now: State;
  readonly future: Stack<State>;
}

export function timelineOf(game: Game): Timeline {
  return game as unknown as Timeline;
}

export function gameOf<Data extends Json = Json>(
  rules: Rules,
  past: Stack<State>,
  now: State,
  future: Stack<State>,
): Game<Data> {
  return { rules, past, now, future } satisfies Timeline as unknown as Game<Data>;
}

/** The first state, and the state after each step that has not been undone. */
export function stepsOf(game: Game): State[] {
  const { past, now } = timelineOf(game);
  return [...topFirst(past).reverse(), now];
}

/** The first state, and the state after each event that has not been undone. */
export function statesOf(game: Game): State[] {
  return stepsOf(game).flatMap(stepOf);
}

export function eventsOf(states: readonly State[]): GameEvent[] {
  return states.flatMap(({ event }) => event ?? []);
}

/** Starts a game for 1 to 1,000 players. Throws a `GameError` for a bad set-up. */
export function createGame(setup: { players: readonly PlayerSetup[]; rules?: Partial<Rules> }): Game {
  const players: unknown = setup?.players;
  if (!isListOf(players, isPlayerSetup) || players.length < 1 || players.length > gameLimits.players) {
    throw invalidSetup(`A game needs a list of 1 to ${gameLimits.players} names.`);
  }
  const names = players.map((player) => nameOf(player).trim());
  if (names.includes("")) throw invalidSetup(`Player ${names.indexOf("") + 1} has a blank name.`);
  const given = players.map(idOf);
  const ids = given.map((id, player) => id ?? madeId(player, given));
  if (new Set(ids).size < ids.length) throw invalidSetup("Two players have the same id.");
  return gameOf(completeRules(setup.rules), null, initialState(ids, names), null);
}

/** The game after an action. Throws a `GameError` if the action is illegal. */
export function applyAction<Data extends Json>(game: Game<Data>, action: Action): Game<Data> {
  const { rules, past, now } = timelineOf(game);
  return gameOf(rules, push(past, now), evolve(now, decide(now, action, rules)), null);
}

/** The game after several actions: all or none, and one step for undo. With no actions, the same game. The step remembers its `cause`. */
export function applyActions<Data extends Json>(
  game: Game<Data>,
  actions: readonly Action[],
  cause?: Cause,
): Game<Data> {
  if (!Array.isArray(actions)) throw invalidAction("A move needs a list of actions.");
  if (actions.length === 0) return game;
  const { rules, past, now } = timelineOf(game);
  return gameOf(
    rules,
    push(past, now),
    evolveStep(
      now,
      actions.length,
      (state, index) => decide(state, actions[index], rules),
      cause && copyOf(cause),
    ),
    null,
  );
}

/** The error that `applyAction` would throw, if any. */
export function checkAction(game: Game, action: Action): GameError | undefined {
  const { rules, now } = timelineOf(game);
  return errorOf(() => decide(now, action, rules));
}

/** Steps back one action, or one list of them. With nothing to undo, returns the same game. */
export function undo(game: Game): Game {
  const { rules, past, now, future } = timelineOf(game);
  return past ? gameOf(rules, pop(past), past.tree.top, push(future, now)) : game;
}

/** Steps forward over an undone action. With nothing to redo, returns the same game. */
export function redo(game: Game): Game {
  const { rules, past, now, future } = timelineOf(game);
  return future ? gameOf(rules, push(past, now), future.tree.top, pop(future)) : game;
}

/** The events that have not been undone, oldest first. Only for the host: they hold the answers. */
export function gameEvents(game: Game): readonly GameEvent[] {
  return deepFreeze(eventsOf(statesOf(game)));
}

/** The running round's puzzle. For the host. */
export function gameAnswer(game: Game): Puzzle | undefined {
  const { now } = timelineOf(game);
  return now.phase === "round" ? puzzleOf(now) : undefined;
}

/** What `setSecret` last gave. No view, snapshot or log holds it. */
export function gameSecret(game: Game): Json | undefined {
  const { secret } = timelineOf(game).now;
  return secret === undefined ? undefined : copyOf(secret);
}
