import { listStrings } from "../lists/strings";
import { laterStrings, type GameStrings } from "./later-strings";
import { roomStrings } from "./room/strings";
import { firstStrings } from "./strings";

/** The English text of `<word-peril-game>`, to translate or to build on. */
export const defaultStrings: Required<GameStrings> = {
  ...listStrings,
  ...roomStrings,
  ...firstStrings,
  ...laterStrings,
};
