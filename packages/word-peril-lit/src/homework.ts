import "./cannon";
import "./game";
import "./wordguess";
import { WordPerilHomework } from "./elements/homework/element";
import { define } from "./stage/define";

export { WordPerilHomework };

define("word-peril-homework", WordPerilHomework);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-homework": WordPerilHomework;
  }
}
