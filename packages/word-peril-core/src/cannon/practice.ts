// How a practice adjusts its speed to the pupil.
import { stepsPerSecond } from "./rules";
import { isSpoken, type State, type Word } from "./state";

// How long after a key the pupil still counts as typing. At five words a minute a key takes 2.4
// seconds, and a beginner needs longer to find some.
const patience = 6 * stepsPerSecond;
const mostAtOnce = 3;
const within = (speed: number): number => Math.min(2, Math.max(0.1, speed));

/** How far down a word is, from 0 to 1. */
const depthOf = ({ y, height }: Word, { setup }: State): number => (y + height) / setup.field.height;

/** The speed factor. In a practice, words stop near the ground while the pupil is typing. */
export function speedOf(state: State): number {
  if (!state.setup.practice) return 1;
  const isTyping = state.typed !== "" && state.steps - state.typedAt < patience;
  return isTyping && state.words.some((word) => depthOf(word, state) > 0.75) ? 0 : state.speed;
}

export const speedAfterLanding = ({ speed }: State): number => within(speed * 0.7);

export function speedAfterHit(state: State, word: Word): number {
  const depth = depthOf(word, state);
  return within(state.speed * (depth < 0.35 ? 1.1 : depth > 0.6 ? 0.8 : 1));
}

/** Whether another word may fall. Lessons and spoken words allow only one at a time. */
export const hasRoom = ({ setup, words }: State): boolean =>
  !words.some(isSpoken) && words.length < (setup.lesson ? 1 : setup.practice ? mostAtOnce : Infinity);
