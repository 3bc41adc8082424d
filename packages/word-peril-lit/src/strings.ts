import { type GameStrings, partStrings, perilStrings, roomNotices, sharedStrings } from "./locales/en";
import { roomStrings } from "./locales/en-room";
import { listStrings } from "./locales/en-lists";
import { showStrings } from "./locales/en-show";

/** The English text of `<word-peril-game>`, to translate or to build on. */
export const defaultStrings: GameStrings = {
  ...listStrings,
  ...showStrings,
  ...roomNotices,
  ...roomStrings,
  ...sharedStrings,
  ...partStrings,
  ...perilStrings,
};
