import type { Puzzle } from "../../board/playable";
import { languageOf } from "../../text/languages";
import { acceptedFor } from "../../text/written-answers";
import { isSolution } from "./solve";

/** Whether a text solves a puzzle or is one of the answers that it lists, as `GREY / GRAY` and `LOIS (OF THE COMIC)` do. */
export function isAcceptedAnswer(text: string, puzzle: Puzzle): boolean {
  const language = languageOf(puzzle.language);
  // A slash separates answers only between words of three or more letters, so AC/DC stays whole.
  const written = puzzle.text.replace(/(\p{L}{3}) ?\/ ?(?=\p{L}{3})/gu, "$1 / ");
  return acceptedFor(written).some((answer) => /\p{L}/u.test(answer) && isSolution(text, answer, language));
}
