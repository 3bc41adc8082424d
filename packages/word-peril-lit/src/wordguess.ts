import { WordPerilWordguess } from "./elements/wordguess/element";
import type { WordguessStrings } from "./locales/en";
import { sharedStrings, wordguessStrings } from "./locales/en";
import { define } from "./stage/define";
export { WordPerilWordguess };
export type { WordguessStrings };
/** The English text, to translate or to build on. */
export const defaultStrings: WordguessStrings = { ...sharedStrings, ...wordguessStrings };

define("word-peril-wordguess", WordPerilWordguess);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-wordguess": WordPerilWordguess;
  }
}
