import { WordPerilPlayer } from "./elements/player/element";
import { define } from "./stage/define";
import { registerBuiltInPictures } from "./variants/pictures";

export { registerPicture } from "./elements/game/pictures";
export { WordPerilPlayer };

registerBuiltInPictures();
define("word-peril-player", WordPerilPlayer);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-player": WordPerilPlayer;
  }
}
