import type { Variant } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";

/** Any variant, whatever its moves. */
export type PageVariant = Variant<never> | Variant<{ type: string }>;

export interface NamedVariant {
  /** Set-up shows it before any of the variant's code is fetched. */
  label(strings: PerilStrings): string;
  load(): Promise<PageVariant>;
  /** A crowd plays it, from phones. */
  isForCrowds?: boolean;
}

/** The variants that the attribute `variant` can name, and that set-up offers. The entry point fills it. */
export const namedVariants = new Map<string, NamedVariant>();
