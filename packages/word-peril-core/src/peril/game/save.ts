import * as v from "valibot";
import { isPuzzle } from "../../board/playable";
import { invalidSave, openSave } from "../../history/save";
import { push, topFirst } from "../../history/stack";
import { gameLimits } from "../../game-limits";
import { whole } from "../../schemas";
import { isNote } from "../../text/note";
import { isJson, isListOf, isObject, isWhole } from "../../type-guards";
import type { GameEvent, PlayerSetup } from "./events";
import { createGame, eventsOf, type Game, gameOf, stepsOf, timelineOf, undo } from "./game";
import { defaultRules, type Rules } from "./rules";
import { evolveStep, type State, stepOf } from "./state";

// Version 2 has steps of several events, and shaped boards. Version 3 has each step's cause, and 4 the players' ids and secrets.
const version = 4;

/**
 * The state at the end of each step, from the game's first state to the last that can be redone.
 */
export function allSteps(game: Game): State[] {
  return [...stepsOf(game), ...topFirst(timelineOf(game).future)];
}

/** Converts steps to the form that a save holds. */
export const savedSteps = (ends: readonly State[]): Record<"events" | "steps" | "causes", unknown[]> => ({
  events: eventsOf(ends.flatMap(stepOf)),
  steps: ends.map(({ within }) => within.length + 1),
  causes: ends.map(({ cause }) => cause),
});

/** A save that leaves out the first steps, which are stored elsewhere. */
export function saveGameFrom(game: Game, skipped: number): string {
  const { rules, now } = timelineOf(game);
  const [first, ...ends] = allSteps(game);
  const players = first!.names.map((name, player) => ({ id: first!.ids[player], name }));
  return JSON.stringify({ version, players, rules, applied: now.depth, ...savedSteps(ends.slice(skipped)) });
}

/** A game as versioned JSON, with its undo and redo history. It holds the answers. */
export const saveGame = (game: Game): string => saveGameFrom(game, 0);

const letter = v.pipe(v.string(), v.length(1));
const letters = v.array(letter);
const score = { player: whole, points: v.pipe(v.number(), v.safeInteger()) };
const turn = { ...score, next: whole };
const name = v.pipe(v.string(), v.regex(/\S/));

const storedEvent = v.variant("type", [
  v.object({
    type: v.literal("roundStarted"),
    player: whole,
    puzzle: v.custom(isPuzzle),
    tiles: v.array(v.array(v.nullable(v.pipe(v.string(), v.nonEmpty())))),
    alphabet: v.object({ vowels: letters, consonants: letters }),
    folds: v.record(v.string(), letter),
  }),
  v.object({ type: v.literal("letterFound"), ...turn, letter, count: v.pipe(whole, v.minValue(1)) }),
  v.object({ type: v.picklist(["letterMissed", "letterRepeated"]), ...turn, letter }),
  v.object({ type: v.picklist(["solved", "solveMissed"]), ...turn, text: v.optional(v.string()) }),
  v.object({ type: v.picklist(["turnPassed", "roundSkipped"]), ...turn }),
  v.object({ type: v.literal("scoreAdjusted"), ...score }),
  v.object({
    type: v.picklist(["playerRenamed", "playerAdded"]),
    player: whole,
    name,
    id: v.optional(v.string()),
  }),
  v.object({ type: v.literal("lettersRevealed"), letters, count: whole }),
  v.object({ type: v.literal("turnSet"), player: whole }),
  v.object({ type: v.literal("dataSet"), data: v.optional(v.custom((data) => isJson(data))) }),
  v.object({ type: v.literal("secretSet"), secret: v.optional(v.custom((secret) => isJson(secret))) }),
  v.object({
    type: v.literal("tilesRevealed"),
    tiles: v.array(v.object({ row: whole, column: whole })),
    count: whole,
  }),
  v.object({ type: v.literal("activeSet"), player: whole, active: v.boolean(), next: whole }),
  v.object({ type: v.literal("pointsSet"), rules: v.record(v.pipe(v.string(), v.notValue("board")), whole) }),
  v.object({ type: v.literal("announced"), note: v.custom(isNote) }),
  v.object({ type: v.literal("gameEnded") }),
]);

const storedCauses = v.array(
  v.nullable(
    v.object({
      type: v.string(),
      seat: v.optional(whole),
      by: v.optional(v.string()),
      isTimed: v.optional(v.boolean()),
      isLasting: v.optional(v.boolean()),
    }),
  ),
);

/**
 * Checks an event's shape, and that it can come next. Its points and turn order are not worked out
 * again, so a save replays as it was played.
 */
function canFollow({ phase, ids, names, used }: State, event: unknown, { board }: Rules): event is GameEvent {
  if (!v.is(storedEvent, event) || phase === "over") return false;
  if (event.type === "playerAdded")
    return event.player === names.length && names.length < gameLimits.players && !ids.includes(event.id!);
  if ("player" in event && event.player >= names.length) return false;
  if (event.type === "activeSet") return event.next < names.length;
  if (event.type === "tilesRevealed") return phase === "round";
  if ("next" in event && (event.next >= names.length || phase !== "round")) return false;
  if (event.type === "roundStarted")
    return (
      phase === "scores" &&
      event.tiles.length === board.rows &&
      event.tiles.every(({ length }) => length === board.columns)
    );
  if (event.type === "lettersRevealed")
    return (
      phase === "round" && new Set([...used, ...event.letters]).size === used.length + event.letters.length
    );
  return !((event.type === "letterFound" || event.type === "letterMissed") && used.includes(event.letter));
}

/** Opens what `saveGame` wrote. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string): Game {
  const { players, rules: savedRules, events, applied, steps: sizes, causes = [] } = openSave(saved, version);
  const steps = sizes ?? (Array.isArray(events) && events.map(() => 1));
  const isSize = (size: unknown): size is number => isWhole(size, 1);
  if (
    !Array.isArray(events) ||
    !isListOf(steps, isSize) ||
    !v.is(storedCauses, causes) ||
    steps.reduce((sum, size) => sum + size, 0) !== events.length ||
    !isWhole(applied, 0, steps.length)
  )
    throw invalidSave("its list of events is damaged.");
  if (!isObject(savedRules) || Object.keys(defaultRules).some((rule) => !(rule in savedRules))) {
    throw invalidSave("its rules are incomplete.");
  }
  let game: Game;
  try {
    game = createGame({ players: players as PlayerSetup[], rules: savedRules });
  } catch (error) {
    throw invalidSave((error as Error).message);
  }
  let read = 0;
  for (const [index, size] of steps.entries()) {
    const { rules, past, now } = timelineOf(game);
    const next = evolveStep(
      now,
      size,
      (state) => {
        const event: unknown = events[read++];
        if (!canFollow(state, event, rules)) throw invalidSave(`event ${read} is damaged or out of place.`);
        return event;
      },
      causes[index] ?? undefined,
    );
    game = gameOf(rules, push(past, now), next, null);
  }
  for (let count = steps.length; count > applied; count--) game = undo(game);
  return game;
}
