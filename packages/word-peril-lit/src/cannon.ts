import { define } from "./shared/define";
import { WordPerilCannon } from "./cannon/element";

export { WordPerilCannon };
export type { CannonStrings } from "./cannon/strings";

define("word-peril-cannon", WordPerilCannon);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-cannon": WordPerilCannon;
  }
}
