import type { Note } from "../../index";

/** A wedge of the wheel: points for each tile, a penalty, or points with a label such as a prize. */
export type Wedge = number | "bankrupt" | "lose-turn" | { label: string | Note; points: number };

/** What each tile earns after a spin of this wedge, if it earns anything. */
export const pointsOf = (wedge: Wedge | null): number | undefined =>
  typeof wedge === "object" ? wedge?.points : typeof wedge === "number" ? wedge : undefined;

/** What can be changed about the wheel. */
export interface WheelOptions {
  wedges?: readonly Wedge[];
  /** The default is 250. */
  vowelCost?: number;
  /** The least that a solve is worth. The default is 1,000. */
  leastWin?: number;
}

/** The wheel's `view.data`, from the first round on. */
export type WheelData = Required<WheelOptions> & {
  variant: "wheel";
  /** Each player's winnings in this round. The scores include them. */
  winnings: readonly number[];
  /** The spins of this game so far. */
  spins: number;
  /** Where the wheel stands, as an index of `wedges`. */
  position: number;
  /** What the last move spun, or null if it was no spin. With points, a consonant comes next. */
  wedge: Wedge | null;
  /** No consonant is hidden, so there is no spin. */
  onlyVowels: boolean;
  /** What the solver of this round kept. */
  kept: number;
};
