import type { Box, Field } from "./geometry";
import type { Item, Source } from "./items";
import { type Rules, stepsPerSecond } from "./rules";

/** What the player does. `aim` takes a point of the field; `type` tells the aim assist what is in the text box. */
export type Action =
  | { type: "aim"; x: number; y: number }
  | { type: "type"; text: string }
  | { type: "fire"; text: string }
  | { type: "resize"; field: Field }
  | { type: "pause" }
  | { type: "resume" };

export interface Word extends Box {
  readonly id: number;
  readonly label: string;
  readonly lines: readonly string[];
  /** As they are compared. */
  readonly answers: readonly string[];
  readonly note: string | undefined;
  readonly item: Item;
}

/** An item that gave trouble: how often it landed, and how often a wrong answer was fired at it. */
export interface Trouble {
  shown: string;
  answer: string;
  landed: number;
  missed: number;
}

export type Outcome =
  | { type: "hit"; angle: number; label: string; note?: string; x: number; y: number }
  | { type: "missed"; angle: number; reason: "spelling" | "answer" | "aim"; text: string }
  | { type: "landed"; label: string; note?: string; x: number; y: number };

/** Something that happened. `id` counts from 1, and `seconds` is the game's time. */
export type GameEvent = Readonly<Outcome & { id: number; seconds: number }>;

export interface State {
  readonly setup: {
    items: Source;
    seed: string;
    rules: Rules;
    field: Field;
    aimAssist: boolean;

    practice: boolean;
  };
  readonly phase: "playing" | "paused" | "over";
  readonly steps: number;
  /** Milliseconds given that do not yet make a step. */
  readonly spare: number;
  readonly angle: number;
  readonly target: number;
  readonly typed: string;
  readonly words: readonly Word[];
  /** Grows to 1, when the next word is due. */
  readonly due: number;
  readonly launched: number;
  /** A list's items in the order in which they fall, and how many of them have. */
  readonly deck: readonly Item[];
  readonly dealt: number;
  /** The id of the word that the cannon is following. */
  readonly held: number | undefined;
  readonly troubles: readonly Trouble[];
  readonly score: number;
  readonly lives: number;
  readonly shots: number;
  readonly keysInHits: number;
  readonly mistyped: Readonly<Record<string, number>>;
  readonly events: readonly GameEvent[];
}

// Enough for every effect that is still on screen.
const eventsKept = 16;

export function withEvent({ events, steps }: State, outcome: Outcome): GameEvent[] {
  return [
    ...events.slice(1 - eventsKept),
    { ...outcome, id: (events.at(-1)?.id ?? 0) + 1, seconds: steps / stepsPerSecond },
  ];
}

export function withTrouble(
  { troubles }: State,
  { label, item }: Word,
  kind: "landed" | "missed",
): readonly Trouble[] {
  const known = troubles.find(({ shown, answer }) => shown === label && answer === item.answers[0]);
  const old = known ?? { shown: label, answer: item.answers[0]!, landed: 0, missed: 0 };
  return (known ? troubles : [...troubles, old]).map((each) =>
    each === old ? { ...old, [kind]: old[kind] + 1 } : each,
  );
}

/** In a practice, the items that have not been hit yet. */
export const itemsLeft = ({ deck, dealt, words }: State): number => deck.length - dealt + words.length;

export function centreOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}
