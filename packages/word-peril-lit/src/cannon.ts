import { WordPerilCannon } from "./elements/cannon/element";
import type { CannonStrings } from "./locales/en";
import { cannonStrings, sharedStrings } from "./locales/en";
import { define } from "./stage/define";
export { WordPerilCannon };
export type { CannonStrings };
/** The English text, to translate or to build on. */
export const defaultStrings: CannonStrings = { ...sharedStrings, ...cannonStrings };

define("word-peril-cannon", WordPerilCannon);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-cannon": WordPerilCannon;
  }
}
