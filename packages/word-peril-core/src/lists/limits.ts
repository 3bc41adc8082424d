export const listLimits = {
  puzzles: 500_000,
  depth: 32,
  sheets: 200,
  tables: 2000,
  /** This is low because the YAML parser keeps several objects for each value. */
  yamlBytes: 4 * 2 ** 20,
  /** This also limits the number of lines, empty ones included. */
  cells: 4_000_000,
};
