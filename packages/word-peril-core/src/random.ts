import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hashText } from "./text/hash";

/** A whole number from `least` to `most`, both included. */
export type Dice = (least: number, most: number) => number;

/** The dice for one turn of a seeded game. A game needs no generator state: the seed and the turn are enough. */
export function diceFor(seed: string, turn: number): Dice {
  const generator = xoroshiro128plus(hashText(`${turn}:${seed}`));
  // The first numbers of similar seeds are similar.
  for (let skipped = 0; skipped < 8; skipped++) generator.next();
  return (least, most) => uniformInt(generator, least, most);
}

export function pick<T>(items: readonly T[], dice: Dice): T {
  return items[dice(0, items.length - 1)]!;
}

export function isSeed(value: unknown): value is string | number {
  return typeof value === "string" || Number.isFinite(value);
}

export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}
