import { laterStrings, type Strings } from "./later-strings";
import { firstStrings } from "./strings";

/** The English text of `<word-peril-game>`. */
export const defaultStrings: Strings = { ...firstStrings, ...laterStrings };
