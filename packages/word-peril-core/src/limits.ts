import { gameLimits } from "./game-limits";

/** The limits that a front end may want to check or show before the engine refuses. */
export const limits = {
  ...gameLimits,
  /** What set-up offers for a game with turns. */
  seats: 8,
  turnSeconds: 3600,
  /** A game's length. */
  minutes: 1440,
  rounds: 10_000,
  /** In a running order. */
  parts: 30,
  prizes: 6,
  prizeLength: 24,
  /** With this many seconds left or fewer, a new round needs the host's say-so. */
  shortTime: 90,
  fileBytes: 33_554_432,
} as const;
