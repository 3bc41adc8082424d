import { boardRule, isBoard, type Board } from "../board/board";
import { isText, isWhole } from "../type-guards";
import { Refusal } from "./diagnostics";

/** What the loader needs to know, and overrides for its guesses. */
export interface LoadOptions {
  /** The file's name: a hint at its format, and the title when it has none. */
  name?: string;
  board?: Board;
  /** A BCP 47 tag. */
  language?: string;
  /** A label that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** The table column that holds the clues, from 1. */
  clueColumn?: number;
}

export function checkOptions({ name, board, language, encoding, clueColumn }: LoadOptions): void {
  const refuse = (message: string): never => {
    throw new Refusal("invalid-option", message);
  };
  if (board !== undefined && !isBoard(board)) refuse(boardRule);
  if (clueColumn !== undefined && !isWhole(clueColumn, 1))
    refuse("clueColumn must be a whole number, from 1.");
  if ([name, language, encoding].some((value) => value !== undefined && !isText(value)))
    refuse("name, language and encoding must be text.");
}
