import { WordPerilClass } from "./elements/class/element";
import { define } from "./stage/define";

export { WordPerilClass };

define("word-peril-class", WordPerilClass);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-class": WordPerilClass;
  }
}
