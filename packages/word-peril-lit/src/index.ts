import { WordPerilGame } from "./game/element";
import { define } from "./shared/define";

export { WordPerilGame };
export type { GameStrings } from "./game/strings";

define("word-peril-game", WordPerilGame);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-game": WordPerilGame;
  }
}
