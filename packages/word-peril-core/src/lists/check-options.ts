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
  for (const name of ["header", "answersFollow", "allWords"] as const)
    check(name, (value) => typeof value === "boolean", `${name} must be true or false.`);
  for (const name of ["clueColumn", "dateColumn"] as const)
    check(name, isWhole, `${name} must be a whole number, from 0.`);
  check(
    "linesPerEntry",
    (value) => isWhole(value, 1, 20),
    "linesPerEntry must be a whole number, from 1 to 20.",
  );
  check(
    "choiceColumns",
    (value) => Array.isArray(value) && value.every((column) => isWhole(column, 1)),
    "choiceColumns must be a list of whole numbers, from 1.",
  );
  check("puzzleColumn", (value) => isWhole(value, 1), "puzzleColumn must be a whole number, from 1.");
  check("countFrom", (value) => value === 0 || value === 1, "countFrom must be 0 or 1.");
  check("sheet", (value) => isListOf([value].flat(), isText), "sheet must be a name, or a list of names.");
  for (const name of ["name", "language", "encoding", "separator"] as const)
    check(name, isText, `${name} must be text.`);
}
