// The full name of a variant, which holds what the settings ask of it.
import type { RunningPart } from "./settings";

/** What a host's settings ask of a variant. `findVariant` is given it, and may ignore it. */
export interface VariantWishes {
  /** For a wheel's wedges. */
  prizes?: readonly string[];
  /** How many puzzles a programme should play. */
  puzzles?: number;
}

interface Wanted extends VariantWishes {
  name: string;
  parts?: readonly RunningPart[];
}

/** A game is stored under its variant's name, so that name must hold all that it takes to make the variant again. */
export const wantedIn = (fullName: string): Wanted =>
  fullName.startsWith('{"name"') ? (JSON.parse(fullName) as Wanted) : { name: fullName };
