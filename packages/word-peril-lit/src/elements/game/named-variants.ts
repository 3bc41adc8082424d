import type { About, RunningPart, Variant, VariantWishes } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";

/** Any variant, whatever its moves. */
export type PageVariant = Variant<never> | Variant<{ type: string }>;

export interface NamedVariant {
  /** Set-up shows these before any of the variant's code is fetched. */
  about: About;
  label?(strings: PerilStrings): string;
  load(wishes: VariantWishes): Promise<PageVariant>;
  /** A crowd plays it, from phones. */
  isForCrowds?: boolean;
  /** It is only a kind of round in a running order. */
  isPart?: boolean;
  /** It plays a running order, and this fits one to so many puzzles. */
  fitOrder?(puzzles: number): Promise<RunningPart[]>;
}

/** The variants that the attribute `variant` can name, and that set-up offers. The entry point fills it. */
export const namedVariants = new Map<string, NamedVariant>();
