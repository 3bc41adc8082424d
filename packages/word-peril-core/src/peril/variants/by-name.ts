import type { Variant } from "../../index";
import { bonus } from "./bonus";
import { hangman } from "./hangman";
import { programme } from "./programme";
import { race } from "./race";
import { tossUp } from "./toss-up";
import { wheel } from "./wheel";

const makers: Record<string, () => unknown> = {
  wheel,
  hangman,
  race,
  "toss-up": tossUp,
  programme: () =>
    programme([
      { variant: tossUp(), rounds: 1 },
      { variant: wheel(), rounds: 3 },
      { variant: bonus(), rounds: 1 },
    ]),
};

/** The variant that the attribute `variant` means by this name, for a session's `findVariant`. */
export const builtInVariant = (name: string): Variant | undefined =>
  Object.hasOwn(makers, name) ? (makers[name]!() as Variant) : undefined;
