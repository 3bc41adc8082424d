import { html, nothing, type TemplateResult } from "lit";
import { languageCodes, type Detected } from "word-peril-core";
import { checkbox, field, select } from "../../stage/fields";
import type { EditorStrings } from "../strings";
import type { Desk } from "./desk";

const separators = ["none", "\t", ",", ";", "|", "-", ":", "=", "?", "\n"];
const encodings = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  ...[1252, 1250, 1251, 1253, 1254].map((page) => `windows-${page}`),
  "macintosh",
  "koi8-r",
];
const mostColumns = 8;

/** A control for each thing that the reader has guessed. `detected` is missing where it refused the list. */
export function guessFields(
  desk: Desk,
  detected: Detected | undefined,
  strings: EditorStrings,
): TemplateResult {
  const { options } = desk.list;
  const { clueColumn = 0, puzzleColumn, sheets = [], separator, header } = { ...options, ...detected };
  const automatic = (guess: string | undefined, given: unknown): [string, string] => [
    "",
    guess && given === undefined ? `${strings.automatic} (${guess})` : strings.automatic,
  ];
  const marks = [...new Set([...separators, options.separator ?? "none"])].map((mark): [string, string] => [
    mark,
    strings.separatorName(mark),
  ]);
  const numbers = Array.from(
    { length: Math.max(mostColumns, clueColumn, puzzleColumn ?? 0) },
    (_, index): [string, string] => [`${index + 1}`, `${index + 1}`],
  );
  const noColumns = { clueColumn: undefined, puzzleColumn: undefined };
  const hasColumns = options.clueColumn !== undefined || options.puzzleColumn !== undefined;
  const isTable =
    hasColumns || puzzleColumn !== undefined || (separator !== undefined && separator !== "none");
  return html`${field(
    strings.language,
    select(
      options.language ?? "",
      [
        automatic(detected && strings.languageName(detected.language), options.language),
        ...languageCodes.map((code): [string, string] => [code, strings.languageName(code)]),
      ],
      (language) => desk.choose({ language: language || undefined }),
    ),
  )}
  ${
    separator === undefined
      ? nothing
      : field(
          strings.separator,
          select(
            options.separator ?? "",
            [automatic(strings.separatorName(separator), options.separator), ...marks],
            (mark) => desk.choose({ separator: mark || undefined, ...noColumns }),
          ),
        )
  }
  ${
    header === undefined
      ? nothing
      : field(
          strings.hasHeader,
          checkbox(header, (header) => desk.choose({ header })),
        )
  }
  ${
    clueColumn || hasColumns
      ? field(
          strings.swapColumns,
          checkbox(hasColumns, (isSwapped) =>
            desk.choose(isSwapped ? { clueColumn: puzzleColumn, puzzleColumn: clueColumn } : noColumns),
          ),
        )
      : nothing
  }
  ${
    isTable
      ? field(
          strings.clueColumn,
          select(`${clueColumn}`, [["0", strings.noColumn], ...numbers], (column) =>
            desk.choose({
              clueColumn: Number(column),
              puzzleColumn: Number(column) === puzzleColumn ? undefined : puzzleColumn,
            }),
          ),
        )
      : nothing
  }
  ${
    isTable
      ? field(
          strings.puzzleColumn,
          select(
            `${puzzleColumn ?? ""}`,
            [...(puzzleColumn ? [] : [["", "-"] as [string, string]]), ...numbers],
            (column) =>
              desk.choose({
                puzzleColumn: Number(column) || undefined,
                clueColumn: Number(column) === clueColumn ? undefined : clueColumn,
              }),
          ),
        )
      : nothing
  }
  ${
    sheets.length > 1 || options.sheet
      ? field(
          strings.sheet,
          select(
            options.sheet ?? "",
            [["", strings.allSheets], ...sheets.map((name): [string, string] => [name, name])],
            (sheet) => desk.choose({ sheet: sheet || undefined }),
          ),
        )
      : nothing
  }
  ${
    desk.hasEncoding
      ? field(
          strings.encoding,
          select(
            desk.encoding,
            [["", strings.automatic], ...encodings.map((name): [string, string] => [name, name])],
            (encoding) => void desk.decodeAs(encoding),
          ),
        )
      : nothing
  }`;
}
