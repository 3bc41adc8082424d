import type { Box, Field } from "./geometry";
import { identityOf, type Item, type Source } from "./items";
import { type Rules, stepsPerSecond } from "./rules";

/** What the player does. `aim` takes a point of the field, and `type` what is now in the text box. */
export type Action =
  | { type: "aim"; x: number; y: number }
  | { type: "type"; text: string }
  | { type: "fire"; text: string }
  | { type: "resize"; field: Field }
  /** Uncovers the word that should be spoken, for a moment. It is for a device with no voice. */
  | { type: "glimpse" }
  | { type: "pause" }
  | { type: "resume" }
  /** Ends the game where it stands. */
  | { type: "stop" };

export interface Word extends Box {
  readonly id: number;
  readonly label: string;
  readonly lines: readonly string[];
  /** The accepted answers, after `answerKey`. */
  readonly answers: readonly string[];
  readonly item: Item;
  /** Its index among the items, if they are a list. */
  readonly place?: number;
  /** The right answer has been fired, but the shot missed this word. */
  readonly isAnswered?: boolean;
}

/** All that has happened to one item. */
export interface Tally {
  item: Item;
  hits: number;
  landed: number;
  misaimed: number;
  typed: readonly string[];
}

export type Outcome =
  | { type: "hit"; angle: number; label: string; note?: string; x: number; y: number }
  /** `late` is a right answer for a word that has just landed. */
  | { type: "missed"; angle: number; reason: "spelling" | "answer" | "aim" | "late"; text: string }
  /** With `clearsText`, the text box held the start of its answer, and must be emptied. */
  | { type: "landed"; clearsText?: boolean; label: string; note?: string; x: number; y: number };

/** Something that happened. `id` counts from 1, and `seconds` is the game's time. */
export type GameEvent = Readonly<Outcome & { id: number; seconds: number }>;

/** Plain JSON, unless `setup.items` is a function. Times are counted in steps. */
export interface State {
  readonly setup: {
    items: Source;
    seed: string;
    rules: Rules;
    field: Field;
    aimAssist: boolean;
    practice: boolean;
    lesson: boolean;
  };
  readonly phase: "playing" | "paused" | "over";
  readonly steps: number;
  /** Milliseconds left over from `advance`, too few to make a step. */
  readonly spare: number;
  readonly angle: number;
  readonly target: number;
  /** The text box's contents after `comparable`. `typedAt` is the step when they last changed. */
  readonly typed: string;
  readonly typedAt: number;
  readonly words: readonly Word[];
  /** Landed words that the player may still be typing. `landedAt` is when the last one landed. */
  readonly justLanded: readonly Word[];
  readonly landedAt: number;
  /** What had been typed of a word when it landed. The pupil may still type the rest. */
  readonly cutOff?: string;
  /** Grows to 1, when the next word is due. */
  readonly due: number;
  readonly launched: number;
  /** Indexes into the items, in the order that they fall. `dealt` counts those used so far. */
  readonly deck: readonly number[];
  readonly dealt: number;
  /** The id of the word that the cannon is following. */
  readonly held?: number;
  /** How much faster than its rules a practice runs, to suit the pupil. */
  readonly speed: number;
  /** The step until which a covered word is shown. `hasGlimpsed` says whether one ever was. */
  readonly showsUntil: number;
  readonly hasGlimpsed: boolean;
  readonly tallies: readonly Tally[];
  /** Wrong answers that could have been meant for more than one item. */
  readonly strays: readonly string[];
  readonly score: number;
  readonly lives: number;
  readonly shots: number;
  /** How many words have been answered correctly, whether or not the shot hit. */
  readonly answered: number;
  readonly keysInHits: number;
  /** The right and wrong key presses in a lesson. */
  readonly keys: { right: number; wrong: number };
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

export function withTally(
  { tallies }: State,
  { item }: Word,
  change: (old: Tally) => Partial<Tally>,
): Tally[] {
  const known = tallies.find((each) => identityOf(each.item) === identityOf(item));
  const old = known ?? { item, hits: 0, landed: 0, misaimed: 0, typed: [] };
  return (known ? tallies : [...tallies, old]).map((each) =>
    each === old ? { ...old, ...change(old) } : each,
  );
}

export function withMistyped({ mistyped }: State, letters: readonly string[]): State["mistyped"] {
  const counts = { ...mistyped };
  for (const letter of letters) counts[letter] = (counts[letter] ?? 0) + 1;
  return counts;
}

/** In a practice, the items that have not been hit yet. */
export const itemsLeft = ({ deck, dealt, words }: State): number => deck.length - dealt + words.length;

export const isSpoken = ({ item }: Word): boolean => item.spokenIn !== undefined;

export function centreOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}
