import { html, nothing, type TemplateResult } from "lit";
import { languageCodes, type Detected, type ListOptions } from "word-peril-core";
import type { EditorSnapshot, ListEditor } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { checkbox, field, select } from "../stage/fields";

const separators = ["none", "\t", ",", ";", "|", "-", ":", "=", "?", "\n"];
const encodings = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  ...[1252, 1250, 1251, 1253, 1254].map((page) => `windows-${page}`),
  "macintosh",
  "koi8-r",
  "iso-8859-2",
];
const mostColumns = 8;

export function alternativeName(
  { language, encoding, separator, header, sheet, countFrom, clueColumn, puzzleColumn }: ListOptions,
  detected: Detected | undefined,
  strings: EditorStrings,
): string {
  if (header !== undefined) return header ? strings.hasHeader : strings.noHeader;
  if (countFrom !== undefined) return strings.countFrom(countFrom);
  if (clueColumn && clueColumn === detected?.puzzleColumn && puzzleColumn === detected.clueColumn)
    return strings.swapColumns;
  const settings = [
    [strings.language, language && strings.languageName(language)],
    [strings.encoding, encoding],
    [strings.separator, separator && strings.separatorName(separator)],
    [strings.sheet, sheet && [sheet].flat().join(" + ")],
    [strings.clueColumn, clueColumn === 0 ? strings.noColumn : clueColumn],
    [strings.puzzleColumn, puzzleColumn],
  ];
  return settings.flatMap(([name, value]) => (value ? `${name}: ${value}` : [])).join(", ");
}

/** A control for each thing that the reader has guessed. `detected` is missing where it refused the list. */
export function guessFields(
  { list: { options }, detected, encoding }: EditorSnapshot,
  send: ListEditor["send"],
  strings: EditorStrings,
): TemplateResult {
  const choose = (options: ListOptions): unknown => send({ type: "edit", options });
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
      (language) => choose({ language: language || undefined }),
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
            (mark) => choose({ separator: mark || undefined, ...noColumns }),
          ),
        )
  }
  ${
    header === undefined
      ? nothing
      : field(
          strings.hasHeader,
          checkbox(header, (header) => choose({ header })),
        )
  }
  ${
    clueColumn || hasColumns
      ? field(
          strings.swapColumns,
          checkbox(hasColumns, (isSwapped) =>
            choose(isSwapped ? { clueColumn: puzzleColumn, puzzleColumn: clueColumn } : noColumns),
          ),
        )
      : nothing
  }
  ${
    isTable
      ? field(
          strings.clueColumn,
          select(`${clueColumn}`, [["0", strings.noColumn], ...numbers], (column) =>
            choose({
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
              choose({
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
            Array.isArray(options.sheet) ? "\n" : (options.sheet ?? ""),
            [
              ["", strings.automatic],
              // No sheet's name has a line end.
              ["\n", Array.isArray(options.sheet) ? options.sheet.join(" + ") : strings.allSheets],
              ...sheets.map((name): [string, string] => [name, name]),
            ],
            (sheet) => choose({ sheet: sheet === "\n" ? [...sheets] : sheet || undefined }),
          ),
        )
      : nothing
  }
  ${
    encoding !== undefined
      ? field(
          strings.encoding,
          select(
            encoding,
            [
              ["", strings.automatic],
              ...[...new Set([...encodings, encoding || "utf-8"])].map((name): [string, string] => [
                name,
                name,
              ]),
            ],
            (encoding) => choose({ encoding: encoding || undefined }),
          ),
        )
      : nothing
  }`;
}
