import { namedVariants } from "../elements/game/named-variants";

const labels = {
  wheel: "wheel",
  hangman: "hangman",
  "toss-up": "tossUp",
  programme: "programme",
  race: "race",
} as const;

export function nameBuiltInVariants(): void {
  for (const [name, label] of Object.entries(labels))
    namedVariants.set(name, {
      label: (strings) => strings[label],
      load: async () => (await import("./rules")).builtInVariant(name)!,
      isForCrowds: name === "race",
    });
}
