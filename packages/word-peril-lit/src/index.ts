import { WordPerilGame } from "./elements/game/element";
import { define } from "./stage/define";
export { indexedDbStorage } from "word-peril-core/browser";
export type { GameStrings } from "./locales/en";
export { defaultStrings } from "./strings";
export { WordPerilGame };

define("word-peril-game", WordPerilGame);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-game": WordPerilGame;
  }
}
