import { WordPerilPlayer } from "./elements/player/element";
import { define } from "./stage/define";
export { WordPerilPlayer };

define("word-peril-player", WordPerilPlayer);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-player": WordPerilPlayer;
  }
}
