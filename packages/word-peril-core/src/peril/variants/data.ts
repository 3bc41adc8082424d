/** The bonus round's `view.data`: who plays, what they have named, and how many more they must name. */
export type BonusData = {
  variant: "bonus";
  player: number;
  picks: readonly string[];
  consonants: number;
  vowels: number;
};

/** The race's `view.data`. */
export type RaceData = {
  variant: "race";
  /** The puzzle's letter tiles. */
  tiles: number;
  /** A character for each player: the count of their wrong tries, or `+` once they have it. A thousand fit in a step. */
  marks: string;
  /** Who had it first. */
  first: number | null;
};

/** The toss-up's `view.data`: who has buzzed and must solve, and who is locked out of this puzzle. */
export type TossUpData = { variant: "toss-up"; buzzer: number | null; lockedOut: readonly number[] };
