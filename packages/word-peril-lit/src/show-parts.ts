import { WordPerilCountdown } from "./elements/countdown/element";
import { WordPerilPrompt } from "./elements/prompt/element";
import { WordPerilSolve } from "./elements/solve/element";
import { define } from "./stage/define";
import { WordPerilWheel } from "./variants/wheel/element";

export * from "./parts";
export { WordPerilCountdown, WordPerilPrompt, WordPerilSolve, WordPerilWheel };

define("word-peril-countdown", WordPerilCountdown);
define("word-peril-prompt", WordPerilPrompt);
define("word-peril-solve", WordPerilSolve);
define("word-peril-wheel", WordPerilWheel);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-countdown": WordPerilCountdown;
    "word-peril-prompt": WordPerilPrompt;
    "word-peril-solve": WordPerilSolve;
    "word-peril-wheel": WordPerilWheel;
  }
  interface HTMLElementEventMap {
    "word-peril-solve": CustomEvent<string>;
  }
}
