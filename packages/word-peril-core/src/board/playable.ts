import type { Language } from "../text/languages";
import { foldLetter, foreignTiles, hasLetter, splitTiles } from "../text/letters";
import { note, type Note } from "../text/note";
import { isObject, isText } from "../type-guards";
import { type Board, widestRow } from "./board";
import { rowsNeeded } from "./line-breaks";

/** A phrase to guess, and the clue that goes with it. */
export interface Puzzle {
  clue: string;
  text: string;
  /** A BCP 47 tag, which chooses the alphabet. The default is "en". */
  language?: string;
  /** Its day in a daily game, as 2027-01-31. */
  date?: string;
  /** A `data:` address of a PNG, JPEG or WebP. In a session's game, a short id stands in for it. */
  picture?: string;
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

/** Why a text's tiles do not fit a board, if they do not. */
export function findMisfit(text: string, tiles: string | readonly string[], board: Board): Note | undefined {
  const { rows } = board;
  const columns = widestRow(board);
  if (tiles.length <= columns) return undefined;
  const needed = rowsNeeded(tiles, board);
  if (needed === Infinity)
    return note("word-too-long", '"{text}" has a word longer than a row of {columns} tiles.', {
      text,
      columns,
    });
  return needed > rows
    ? note("too-many-rows", '"{text}" needs {needed} rows and the board has {rows}.', { text, needed, rows })
    : undefined;
}

/** Why capitalised text cannot be played, if it cannot. */
export function findFlaw(text: string, language: Language, board: Board): Note | undefined {
  if (!text) return note("empty", "The puzzle is empty.");
  if (!hasLetter(text)) return note("no-letters", '"{text}" has no letter to guess.', { text });
  const isHuge = text.length > board.rows * (board.columns + 1) * mostCodeUnitsInATile;
  const misfit = findMisfit(text, isHuge ? text : splitTiles(text, language), board);
  if (misfit) return misfit;
  const stray = foreignTiles(text, language).find((tile) => !foldLetter(tile, language));
  return stray
    ? note("unknown-letter", '"{text}" has the letter {letter}, which the alphabet of "{language}" lacks.', {
        text,
        letter: stray,
        language: language.code,
      })
    : undefined;
}
