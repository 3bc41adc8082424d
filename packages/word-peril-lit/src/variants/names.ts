import { aboutVariants } from "word-peril-core/variants";
import { type NamedVariant, namedVariants } from "../elements/game/named-variants";

const particulars: Record<keyof typeof aboutVariants, Partial<NamedVariant>> = {
  wheel: { label: (strings) => strings.wheel },
  hangman: { label: (strings) => strings.hangman },
  "toss-up": { label: (strings) => strings.tossUp },
  programme: {
    label: (strings) => strings.programme,
    fitOrder: async (puzzles) => (await import("./rules")).fittedOrder(puzzles),
  },
  race: { label: (strings) => strings.race, isForCrowds: true },
  bonus: { isPart: true },
};

export function nameBuiltInVariants(): void {
  for (const [name, own] of Object.entries(particulars))
    namedVariants.set(name, {
      about: aboutVariants[name as keyof typeof aboutVariants],
      load: async (wishes) => (await import("./rules")).builtInVariant(name, wishes)!,
      ...own,
    });
}
