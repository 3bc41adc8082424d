import { stateOf, type Game } from "./game";
import type { Box, Field } from "./geometry";
import { stepsPerSecond } from "./rules";
import { itemsLeft, type GameEvent, type Trouble } from "./state";

/** What to draw. Plain JSON, with no answer to a question that is still falling. */
export interface GameView {
  phase: "playing" | "paused" | "over";
  score: number;
  lives: number;
  seconds: number;
  field: Field;
  /** The barrel's, in radians from straight up, positive to the right. */
  angle: number;
  /** `x` and `y` are a box's top left corner. */
  words: readonly (Box & { id: number; label: string; lines: readonly string[] })[];
  /** The latest few, oldest first. */
  events: readonly GameEvent[];
  shots: number;
  /** Hits for each shot, from 0 to 1. */
  accuracy: number;
  /** The keys of each hit, at five to a word. */
  wordsPerMinute: number;
  /** Up to five letters, the most often mistyped first. */
  mistyped: readonly string[];
  /** In a practice: the items not yet hit. With none, it is won. */
  left?: number;
  /** Once the game is over: the items that landed or were missed, with their answers. */
  troubles?: readonly Trouble[];
}

/** What the player may see of a game. */
export function viewGame(game: Game): GameView {
  const state = stateOf(game);
  const { phase, score, lives, steps, setup, angle, words, events, shots, keysInHits, mistyped } = state;
  const seconds = steps / stepsPerSecond;
  return {
    phase,
    score,
    lives,
    seconds,
    field: { ...setup.field },
    angle,
    words: words.map(({ id, label, lines, x, y, width, height }) => ({
      id,
      label,
      lines: [...lines],
      x,
      y,
      width,
      height,
    })),
    events: events.map((event) => ({ ...event })),
    shots,
    accuracy: shots > 0 ? score / shots : 0,
    wordsPerMinute: seconds > 0 ? keysInHits / 5 / (seconds / 60) : 0,
    mistyped: Object.keys(mistyped)
      .sort((a, b) => mistyped[b]! - mistyped[a]!)
      .slice(0, 5),
    ...(setup.practice && { left: itemsLeft(state) }),
    ...(phase === "over" && { troubles: state.troubles.map((each) => ({ ...each })) }),
  };
}
