import { givenRules } from "../given-rules";
import { invalidSetup } from "../history/error";
import { isWhole } from "../type-guards";
import type { Level } from "./items";

/** How hard a game is. Times are in seconds. */
export interface Rules {
  lives: number;
  /** The time between words, at the start. */
  interval: number;
  /** How long a word takes to fall, at the start. */
  fallTime: number;
  /**
   * Each time this passes, the rate of new words rises by its starting value, and their speed by
   * half of its starting value.
   */
  rampTime: number;
  /** Slows both the rate and the speed, for items that take thought: 0.5 is half. */
  pace: number;
}

export const stepsPerSecond = 60;
/** Half a turn a second. */
export const turnPerStep = Math.PI / stepsPerSecond;

// Tuned with simulated typists: see docs/performance.md.
const levels: Record<Level, Rules> = {
  1: { lives: 5, interval: 8, fallTime: 26, rampTime: 120, pace: 1 },
  2: { lives: 5, interval: 6.5, fallTime: 22, rampTime: 120, pace: 1 },
  3: { lives: 5, interval: 5, fallTime: 18, rampTime: 130, pace: 1 },
};

export function completeRules(level: unknown = 1, given: unknown = {}): Rules {
  if (!isWhole(level, 1, 3)) throw invalidSetup("level must be 1, 2 or 3.");
  const rules = { ...levels[level as Level] };
  for (const [name, value] of givenRules(given, rules)) {
    if (name === "lives" ? !isWhole(value, 1) : !(Number.isFinite(value) && (value as number) > 0)) {
      throw invalidSetup(`${name} must be a ${name === "lives" ? "whole " : ""}number above 0.`);
    }
    rules[name as keyof Rules] = value as number;
  }
  return rules;
}
