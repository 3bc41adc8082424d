import type { About, RunningPart, Variant, VariantWishes } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";

/** Any variant, whatever its moves. */
export type PageVariant = Variant<never> | Variant<{ type: string }>;

export interface NamedVariant {
  /** The name, summary and icon, which set-up shows before the variant's code is fetched. */
  about: About;
  label?(strings: PerilStrings): string;
  load(wishes: VariantWishes): Promise<PageVariant>;
  /** Whether the variant is for a crowd playing on phones. */
  isForCrowds?: boolean;
  /** Whether the variant is offered only as a round in a running order. */
  isPart?: boolean;
  /** For a variant that plays a running order: makes an order for this many puzzles. */
  fitOrder?(puzzles: number): Promise<RunningPart[]>;
}

/** The variants that the attribute `variant` can name, and that set-up offers. The entry point fills it. */
export const namedVariants = new Map<string, NamedVariant>();
