import { WordPerilGame } from "./peril/element";
import { define } from "./stage/define";

export { WordPerilGame };
export { indexedDbStorage } from "./stage/indexed-db";
export type { GameStrings } from "./peril/later-strings";

define("word-peril-game", WordPerilGame);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-game": WordPerilGame;
  }
}
