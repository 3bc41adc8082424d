import { pick, type Dice } from "../random";
import type { Item, Level, Source } from "./items";

type Sum = (dice: Dice) => [shown: string, answer: number];

// Subtraction and division are built backwards from their answers, which are therefore whole and never negative.
const add =
  (most: number): Sum =>
  (dice) => {
    const [a, b] = [dice(1, most), dice(1, most)];
    return [`${a} + ${b}`, a + b];
  };
const subtract =
  (most: number): Sum =>
  (dice) => {
    const [answer, b] = [dice(0, most), dice(1, most)];
    return [`${answer + b} − ${b}`, answer];
  };
const multiply =
  (most: number): Sum =>
  (dice) => {
    const [a, b] = [dice(2, most), dice(2, Math.max(10, most))];
    return [`${a} × ${b}`, a * b];
  };
const divide =
  (most: number): Sum =>
  (dice) => {
    const [answer, b] = [dice(1, most), dice(2, most)];
    return [`${answer * b} ÷ ${b}`, answer];
  };

const kinds: Record<Level, Sum[]> = {
  1: [add(5), add(9)],
  2: [add(20), subtract(10), multiply(5)],
  3: [add(50), subtract(30), multiply(12), divide(12)],
};

/** The maths mode: addition at level 1, then subtraction and times tables, then division too. */
export function sums(level: Level): Source {
  return (dice): Item => {
    const [shown, answer] = pick(kinds[level], dice)(dice);
    return { shown, answers: [String(answer)], note: `${shown} = ${answer}` };
  };
}
