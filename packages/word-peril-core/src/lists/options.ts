import { boardRule, isBoard, type Board } from "../board/board";
import { note } from "../text/note";
import { isText, isWhole } from "../type-guards";
import { Refusal } from "./diagnostics";

/** Overrides for the reader's guesses. */
export interface ListOptions {
  /** A BCP 47 tag. */
  language?: string;
  /** A label that `TextDecoder` knows, such as "windows-1250". */
  encoding?: string;
  /** What stands between a line's cells, or "none" to keep each line whole. */
  separator?: string;
  /** Whether the first row names the columns. */
  header?: boolean;
  /** The column that holds the clues, from 1; 0 for none. */
  clueColumn?: number;
  puzzleColumn?: number;
  /** The name of the only sheet to read. */
  sheet?: string;
}

/** What the loader needs to know, and overrides for its guesses. */
export interface LoadOptions extends ListOptions {
  /** The file's name: a hint at its format, and the title when it has none. */
  name?: string;
  board?: Board;
}

export function checkOptions(options: LoadOptions): void {
  const check = (name: keyof LoadOptions, isValid: (value: unknown) => boolean, rule: string): void => {
    if (options[name] !== undefined && !isValid(options[name]))
      throw new Refusal({
        ...note("invalid-option", "The option {name} is wrong.", { name }),
        message: rule,
      });
  };
  check("board", isBoard, boardRule);
  check("header", (value) => typeof value === "boolean", "header must be true or false.");
  check("clueColumn", isWhole, "clueColumn must be a whole number, from 0.");
  check("puzzleColumn", (value) => isWhole(value, 1), "puzzleColumn must be a whole number, from 1.");
  for (const name of ["name", "language", "encoding", "separator", "sheet"] as const)
    check(name, isText, `${name} must be text.`);
}
