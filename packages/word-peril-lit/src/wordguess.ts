import { define } from "./stage/define";
import { WordPerilWordguess } from "./wordguess/element";

export { WordPerilWordguess };
export { defaultStrings } from "./wordguess/strings";
export type { WordguessStrings } from "./wordguess/strings";

define("word-peril-wordguess", WordPerilWordguess);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-wordguess": WordPerilWordguess;
  }
}
