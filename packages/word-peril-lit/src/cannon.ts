import { WordPerilCannon } from "./cannon/element";
import { define } from "./stage/define";

export { WordPerilCannon };
export { defaultStrings } from "./cannon/strings";
export type { CannonStrings } from "./cannon/strings";

define("word-peril-cannon", WordPerilCannon);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-cannon": WordPerilCannon;
  }
}
