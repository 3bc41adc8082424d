export const listLimits = {
  puzzles: 500_000,
  depth: 32,
  /** Also the most lines, empty ones included. */
  cells: 4_000_000,
};
