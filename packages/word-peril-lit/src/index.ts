import { WordPerilGame } from "./game/element";
import { define } from "./shared/define";

export { WordPerilGame };
export { indexedDbStorage } from "./shared/indexed-db";
export type { GameStrings } from "./game/strings";

define("word-peril-game", WordPerilGame);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-game": WordPerilGame;
  }
}
