// A variant's full name is its plain name, or JSON with the name and the options from the settings.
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

/** Parses a full name. A stored game has only this name, so it holds all the options of the variant. */
export const wantedIn = (fullName: string): Wanted =>
  fullName.startsWith('{"name"') ? (JSON.parse(fullName) as Wanted) : { name: fullName };
