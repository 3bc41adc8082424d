import {
  type GameStrings,
  listStrings,
  partStrings,
  perilStrings,
  roomStrings,
  sharedStrings,
} from "./locales/en";

/** The English text of `<word-peril-game>`, to translate or to build on. */
export const defaultStrings: GameStrings = {
  ...listStrings,
  ...roomStrings,
  ...sharedStrings,
  ...partStrings,
  ...perilStrings,
};
