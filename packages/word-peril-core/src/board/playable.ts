import type { Language } from "../text/languages";
import { foldLetter, foreignTiles, hasLetter, splitTiles } from "../text/letters";
import { quote } from "../text/quote";
import { isObject, isText } from "../type-guards";
import { widestRow, type Board } from "./board";
import { rowsNeeded, wordLengths } from "./line-breaks";

/** A phrase to guess, and the clue that goes with it. */
export interface Puzzle {
  clue: string;
  text: string;
  /** A BCP 47 tag, which chooses the alphabet. The default is "en". */
  language?: string;
}

export interface Flaw {
  code: "empty" | "no-letters" | "word-too-long" | "too-many-rows" | "unknown-letter";
  message: string;
}

export function isPuzzle(value: unknown): value is Puzzle {
  return (
    isObject(value) &&
    isText(value.clue) &&
    isText(value.text) &&
    (value.language === undefined || isText(value.language))
  );
}

// No grapheme that people write is longer, and segmenting a huge text takes quadratic time.
const mostCodeUnitsInATile = 16;

const flaw = (code: Flaw["code"], text: string, what: string): Flaw => ({
  code,
  message: `${quote(text)} ${what}`,
});

/** Why a text's tiles do not fit a board, if they do not. */
export function findMisfit(text: string, tiles: string | readonly string[], board: Board): Flaw | undefined {
  const { rows } = board;
  const columns = widestRow(board);
  if (tiles.length <= columns) return undefined;
  const needed = rowsNeeded(wordLengths(tiles), board);
  if (needed === Infinity)
    return flaw("word-too-long", text, `has a word longer than a row of ${columns} tiles.`);
  return needed > rows
    ? flaw("too-many-rows", text, `needs ${needed} rows and the board has ${rows}.`)
    : undefined;
}

/** Why capitalised text cannot be played, if it cannot. */
export function findFlaw(text: string, language: Language, board: Board): Flaw | undefined {
  if (!text) return { code: "empty", message: "The puzzle is empty." };
  if (!hasLetter(text)) return flaw("no-letters", text, "has no letter to guess.");
  const isHuge = text.length > board.rows * (board.columns + 1) * mostCodeUnitsInATile;
  const misfit = findMisfit(text, isHuge ? text : splitTiles(text), board);
  if (misfit) return misfit;
  const stray = foreignTiles(text, language).find((tile) => !foldLetter(tile, language));
  return stray
    ? flaw("unknown-letter", text, `has the letter ${stray}, which the alphabet of "${language.code}" lacks.`)
    : undefined;
}
