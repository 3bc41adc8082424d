import { invalidAction, invalidSetup } from "../history/error";
import { diceFor, isSeed } from "../random";
import { isListOf, isText } from "../type-guards";

import { shuffled } from "./deck";
import { fire } from "./fire";
import { angleTo, type Field } from "./geometry";
import { isItem, type Level, type Source } from "./items";
import { resized } from "./resize";
import { completeRules, type Rules, stepsPerSecond } from "./rules";
import { type Action, isSpoken, type State } from "./state";
import { step } from "./step";
import { type } from "./typing";

declare const opaque: unique symbol;

/** A game of Word Cannon. It is immutable and opaque: read it with `viewGame`. */
export interface Game {
  readonly [opaque]: "Cannon";
}

/** What falls, the seed that picks among it, and how hard the game is. */
export interface Setup {
  items: Source;
  seed: string | number;
  level?: Level;
  rules?: Partial<Rules>;
  /** In heights of a letter, each side from 10 to 200. The default is 40 × 18. */
  field?: Field;
  /** The cannon turns toward what is being typed, and `aim` is ignored. */
  aimAssist?: boolean;
  /** Each item of a list falls until it is hit, at the player's own pace. No life is lost, and the last hit wins. */
  practice?: boolean;
  /** A practice with the aim assist, in which items fall one at a time and in order, and each key is judged. */
  lesson?: boolean;
}

export const stateOf = (game: Game): State => game as unknown as State;
export const gameOf = (state: State): Game => state as unknown as Game;

const stepLength = 1000 / stepsPerSecond;
const longestFrame = 500;
const glimpseTime = 3 * stepsPerSecond;

function checkedField(field: Field): Field {
  if (![field?.width, field?.height].every((side) => typeof side === "number" && side >= 10 && side <= 200))
    throw invalidSetup("The field's width and height must be from 10 to 200.");
  return { width: field.width, height: field.height };
}

/** Starts a game, with its first word at the top. Throws a `GameError` for a bad set-up. */
export function createGame(setup: Setup): Game {
  const {
    items,
    seed,
    level,
    rules: changes,
    field = { width: 40, height: 18 },
    lesson = false,
  } = setup ?? {};
  const [aimAssist, practice] = [Boolean(setup?.aimAssist || lesson), Boolean(setup?.practice || lesson)];
  if (typeof items !== "function" && !(isListOf(items, isItem) && items.length > 0))
    throw invalidSetup("items must be a function, or a list of at least one { shown, answers }.");
  if (!isSeed(seed)) throw invalidSetup("seed must be a number or text.");
  if (practice && typeof items === "function") throw invalidSetup("A practice needs a list of items.");
  const rules = completeRules(level, changes);
  return gameOf(
    step({
      setup: {
        items: typeof items === "function" ? items : [...items],
        seed: String(seed),
        rules,
        field: checkedField(field),
        aimAssist,
        practice,
        lesson,
      },
      phase: "playing",
      // Start at -1, because the first `step` launches the first word and brings this to 0.
      steps: -1,
      spare: 0,
      angle: 0,
      target: 0,
      typed: "",
      typedAt: 0,
      words: [],
      justLanded: [],
      landedAt: 0,
      due: 1,
      launched: 0,
      deck:
        typeof items === "function"
          ? []
          : lesson
            ? [...items.keys()]
            : shuffled(items.keys(), diceFor(String(seed), 0)),
      dealt: 0,
      speed: 1,
      showsUntil: 0,
      hasGlimpsed: false,
      tallies: [],
      strays: [],
      score: 0,
      lives: rules.lives,
      shots: 0,
      answered: 0,
      keysInHits: 0,
      keys: { right: 0, wrong: 0 },
      mistyped: {},
      events: [],
    }),
  );
}

/** Lets time pass, in steps of 1/60 s. More than 500 ms at once is taken for a stalled page, and no time passes. */
export function advance(game: Game, milliseconds: number): Game {
  let state = stateOf(game);
  if (!(milliseconds >= 0)) throw invalidAction("The time to advance must be 0 or more milliseconds.");
  if (state.phase !== "playing" || milliseconds > longestFrame) return game;
  let spare = state.spare + milliseconds;
  // The margin lets three frames of 50/3 ms make three steps, whichever way each was rounded.
  for (; spare >= stepLength - 1e-6 && state.phase === "playing"; spare -= stepLength) state = step(state);
  return gameOf({ ...state, spare });
}

/** The game after an action, which takes no time. While it is paused or over, aiming and firing do nothing. */
export function applyAction(game: Game, action: Action): Game {
  const state = stateOf(game);
  const isPlaying = state.phase === "playing";
  switch (action?.type) {
    case "aim":
      if (!Number.isFinite(action.x) || !Number.isFinite(action.y))
        throw invalidAction("aim needs the numbers x and y.");
      return isPlaying && !state.setup.aimAssist
        ? gameOf({ ...state, target: angleTo(action.x, action.y, state.setup.field) })
        : game;
    case "type":
    case "fire":
      if (!isText(action.text)) throw invalidAction(`${action.type} needs a text.`);
      if (!isPlaying) return game;
      return gameOf((action.type === "fire" ? fire : type)(state, action.text));
    case "glimpse":
      return isPlaying && state.words.some(isSpoken)
        ? gameOf({ ...state, showsUntil: state.steps + glimpseTime, hasGlimpsed: true })
        : game;
    case "stop":
      return state.phase === "over" ? game : gameOf({ ...state, phase: "over" });
    case "resize":
      return gameOf(resized(state, checkedField(action.field)));
    case "pause":
      return isPlaying ? gameOf({ ...state, phase: "paused" }) : game;
    case "resume":
      return state.phase === "paused" ? gameOf({ ...state, phase: "playing" }) : game;
    default:
      action satisfies never;
      throw invalidAction(
        "An action's type must be aim, type, fire, resize, glimpse, pause, resume or stop.",
      );
  }
}
