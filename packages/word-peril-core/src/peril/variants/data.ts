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
  /** One character per player: their count of wrong tries, or `+` once solved. A string keeps it small. */
  marks: string;
  /** The player who solved it first. */
  first: number | null;
};

/** The toss-up's `view.data`: who has buzzed and must solve, and who is locked out of this puzzle. */
export type TossUpData = { variant: "toss-up"; buzzer: number | null; lockedOut: readonly number[] };
