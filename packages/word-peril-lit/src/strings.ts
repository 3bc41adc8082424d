import { type GameStrings, partStrings, perilStrings, roomStrings, sharedStrings } from "./locales/en";
import { listStrings } from "./locales/en-lists";
import { showStrings } from "./locales/en-show";

/** The English text of `<word-peril-game>`, to translate or to build on. */
export const defaultStrings: GameStrings = {
  ...listStrings,
  ...showStrings,
  ...roomStrings,
  ...sharedStrings,
  ...partStrings,
  ...perilStrings,
};
