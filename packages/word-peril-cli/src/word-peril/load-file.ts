import type { parseArgs } from "node:util";
import {
  languageCodes,
  loadPuzzleset,
  type Diagnostic,
  type LoadOptions,
  type LoadResult,
} from "word-peril-core";
import { UsageError, wholeNumber } from "../command";
import { readInput } from "../input";
import { reasonOf } from "../terminal";

export const readingFlags = {
  language: { type: "string" },
  encoding: { type: "string" },
  "clue-column": { type: "string" },
  "puzzle-column": { type: "string" },
  separator: { type: "string" },
  header: { type: "string" },
  sheet: { type: "string", multiple: true },
  "date-column": { type: "string" },
  "choice-columns": { type: "string" },
  "lines-per-entry": { type: "string" },
  "answers-follow": { type: "boolean" },
  "all-words": { type: "boolean" },
  "count-from": { type: "string" },
} as const;

export function readingOptions({
  language,
  encoding,
  "clue-column": column,
  "puzzle-column": puzzleColumn,
  separator,
  header,
  sheet,
  "count-from": countFrom,
  ...shape
}: ReturnType<typeof parseArgs<{ options: typeof readingFlags }>>["values"]): LoadOptions {
  if (
    language !== undefined &&
    ![...languageCodes, "nb", "nn"].includes(language.toLowerCase().split(/[-_]/)[0]!)
  ) {
    throw new UsageError(
      `There is no alphabet for "${language}". The languages are ${languageCodes.join(", ")}.`,
    );
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw new UsageError(`There is no encoding "${encoding}". Try utf-8 or windows-1252.`);
  }
  if (header !== undefined && header !== "yes" && header !== "no")
    throw new UsageError(`--header needs yes or no, not "${header}".`);
  return {
    language,
    encoding,
    sheet: sheet?.length === 1 ? sheet[0] : sheet,
    separator: separator === "tab" ? "\t" : separator,
    header: header === undefined ? undefined : header === "yes",
    dateColumn: wholeNumber("date-column", shape["date-column"], 0, 100),
    choiceColumns: shape["choice-columns"]
      ?.split(",")
      .map((each) => wholeNumber("choice-columns", each, 1, 100)!),
    linesPerEntry: wholeNumber("lines-per-entry", shape["lines-per-entry"], 1, 20),
    answersFollow: shape["answers-follow"],
    allWords: shape["all-words"],
    countFrom: wholeNumber("count-from", countFrom, 0, 1) as 0 | 1 | undefined,
    clueColumn: wholeNumber("clue-column", column, 0, 100),
    puzzleColumn: wholeNumber("puzzle-column", puzzleColumn, 1, 100),
  };
}

export async function loadFile(file: string, options: LoadOptions): Promise<LoadResult> {
  try {
    return loadPuzzleset(await readInput(file), { ...options, name: file === "-" ? undefined : file });
  } catch (error) {
    return {
      ok: false,
      diagnostics: [
        { severity: "error", code: "unreadable", message: `The file cannot be read: ${reasonOf(error)}.` },
      ],
    };
  }
}

/**
 * Formats a diagnostic as file:line:column, which editors can jump to. Missing numbers become 1.
 */
export function diagnosticLine(
  file: string,
  { line = 1, column = 1, severity, message, sheet }: Diagnostic,
): string {
  return `${file}:${line}:${column}: ${severity}: ${sheet ? `(${sheet}) ` : ""}${message}`;
}
