import { WordPerilGame } from "./elements/game/element";
import { define } from "./stage/define";
import { nameBuiltInVariants } from "./variants/names";
import { registerBuiltInPictures } from "./variants/pictures";

export {
  type Drawing,
  type Picture,
  type PictureContext,
  registerPicture,
  type VariantReport,
} from "./elements/game/pictures";
export { indexedDbStorage } from "word-peril-core/browser";
export type { GameStrings } from "./locales/en";
export { WordPerilGame };

nameBuiltInVariants();
registerBuiltInPictures();
define("word-peril-game", WordPerilGame);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-game": WordPerilGame;
  }
}
