/** The engine's own limits. They stand apart from the others, so that the engine alone carries only these. */
export const gameLimits = {
  players: 1000,
  /** For one rule or correction. It keeps every score an exact whole number. */
  points: 1e9,
} as const;
