import { WordPerilBoard } from "./elements/board/element";
import { WordPerilLetters } from "./elements/letters/element";
import { WordPerilScoreboard } from "./elements/scoreboard/element";
import { define } from "./stage/define";

export { WordPerilBoard, WordPerilLetters, WordPerilScoreboard };

define("word-peril-board", WordPerilBoard);
define("word-peril-letters", WordPerilLetters);
define("word-peril-scoreboard", WordPerilScoreboard);

declare global {
  interface HTMLElementTagNameMap {
    "word-peril-board": WordPerilBoard;
    "word-peril-letters": WordPerilLetters;
    "word-peril-scoreboard": WordPerilScoreboard;
  }
  interface HTMLElementEventMap {
    "word-peril-letter": CustomEvent<string>;
  }
}
