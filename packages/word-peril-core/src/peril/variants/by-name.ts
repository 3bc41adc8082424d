import type { RunningPart, Variant, VariantWishes } from "../../index";
import { programme } from "../game/programme";
import { bonus } from "./bonus";
import { hangman } from "./hangman";
import { race } from "./race";
import { tossUp } from "./toss-up";
import { wheel, withPrizes } from "./wheel";

// A list with more puzzles than this is taken to be a pool to draw from, not one show's puzzles.
const longestShow = 24;

/** A running order of toss-ups, wheel and bonus for this many puzzles. A long list gets five rounds. */
export function fittedOrder(puzzles = Infinity): RunningPart[] {
  const rounds = puzzles > longestShow ? 5 : Math.max(1, puzzles);
  const [tossUps, bonuses] = [rounds >= 8 ? 2 : Number(rounds >= 3), Number(rounds >= 2)];
  return [
    { variant: "toss-up", rounds: tossUps },
    { variant: "wheel", rounds: rounds - tossUps - bonuses },
    { variant: "bonus", rounds: bonuses },
  ].filter((part) => part.rounds > 0);
}

const makers: Record<string, (wishes: VariantWishes) => unknown> = {
  wheel: ({ prizes = [] }) => wheel({ wedges: withPrizes(prizes) }),
  hangman: () => hangman(),
  race: () => race(),
  "toss-up": () => tossUp(),
  bonus: () => bonus(),
  programme: (wishes) =>
    programme(
      fittedOrder(wishes.puzzles).map(({ variant, rounds }) => ({
        variant: builtInVariant(variant, wishes),
        rounds,
      })),
    ),
};

/** The variant that the attribute `variant` or a running order means by this name, for a session's `findVariant`. */
export const builtInVariant = (name: string, wishes: VariantWishes = {}): Variant | undefined =>
  Object.hasOwn(makers, name) ? (makers[name]!(wishes) as Variant) : undefined;
