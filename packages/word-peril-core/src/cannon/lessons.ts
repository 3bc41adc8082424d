import { type Dice, pick } from "../random";
import { shuffled } from "./deck";
import type { Item } from "./items";
import { keysAt, type Layout } from "./keyboards";
import type { GameView } from "./view";

// What each lesson adds, by its place on a QWERTY keyboard: the home row, and then the commonest letters.
const course = "fj dk sl a; gh e i r u t o n c m wy p vb q, x. z/".split(" ");
export const lessonCount = course.length;

const [itemsInLesson, drills, enoughWords] = [12, 4, 4];
const passMark = 0.9;
const wordsPerMinuteForStars = [0, 8, 15];
// Drills follow fixed patterns, because random letters would sometimes spell something rude.
const patterns = ["aabb", "aaba", "aabab"];

/** A lesson as one pupil finds it. */
export interface Lesson {
  /** From 1. */
  number: number;
  /** The keys that it adds. */
  keys: string;
  /** From 1 to 3 once it is passed, and 0 before. */
  stars: number;
  isOpen: boolean;
}

export const keysTaughtBy = (lesson: number, layout: Layout): string =>
  keysAt(course.slice(0, lesson).join(""), layout);

export const lessonsOf = (layout: Layout, stars: readonly number[]): Lesson[] =>
  course.map((keys, index) => ({
    number: index + 1,
    keys: keysAt(keys, layout),
    stars: stars[index] ?? 0,
    isOpen: index === 0 || stars[index - 1]! > 0,
  }));

/** Drills of the new keys, and then real words with them, or more drills where there are too few. */
export function lessonItems(lesson: number, layout: Layout, vocabulary: readonly Item[], dice: Dice): Item[] {
  const [added, taught] = [[...keysAt(course[lesson - 1]!, layout)], [...keysTaughtBy(lesson, layout)]];
  const known = vocabulary.filter(
    ({ shown }) => shown.length <= 6 && [...shown].every((key) => taught.includes(key)),
  );
  const suitable = known.filter(({ shown }) => added.some((key) => shown.includes(key)));
  const words =
    suitable.length < enoughWords ? [] : shuffled(suitable, dice).slice(0, itemsInLesson - drills);
  const groups = Array.from({ length: itemsInLesson - words.length }, (_, index): Item => {
    const a = added[index % added.length]!;
    const b = pick(
      taught.filter((key) => key !== a),
      dice,
    );
    const made = patterns.map((pattern) => pattern.replace(/./g, (each) => (each === "a" ? a : b)));
    // Skip drills that end in a full stop, because `answerKey` drops it and it would not be typed.
    const shown = pick(
      made.filter((group) => !group.endsWith(".")),
      dice,
    );
    return { shown, answers: [shown] };
  });
  return [...groups, ...words];
}

export const starsFor = ({ left, keysRight = 0, wordsPerMinute }: GameView): number =>
  left === 0 && keysRight >= passMark
    ? wordsPerMinuteForStars.filter((least) => Math.round(wordsPerMinute) >= least).length
    : 0;
