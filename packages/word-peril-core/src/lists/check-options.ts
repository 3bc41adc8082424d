import { boardRule, isBoard } from "../board/board";
import { note } from "../text/note";
import { isListOf, isText, isWhole } from "../type-guards";
import { Refusal } from "./diagnostics";
import type { LoadOptions } from "./options";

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
  check("countFrom", (value) => value === 0 || value === 1, "countFrom must be 0 or 1.");
  check("sheet", (value) => isListOf([value].flat(), isText), "sheet must be a name, or a list of names.");
  for (const name of ["name", "language", "encoding", "separator"] as const)
    check(name, isText, `${name} must be text.`);
}
