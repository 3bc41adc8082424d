import { html, nothing, type TemplateResult } from "lit";
import { type Detected, type Grid, isUnsure, languageCodes, type ListOptions } from "word-peril-core";
import type { EditorSnapshot, ImportStep, ListEditor } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { type Button, button, table } from "../stage/controls";
import { checkbox, field, select } from "../stage/fields";
import { labelText } from "../stage/labels";

type Choose = (options: ListOptions) => unknown;
type Part = "clue" | "answer" | "day" | "choice" | "rightChoice" | "leaveOut";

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

function alternativeName(
  {
    language,
    encoding,
    separator,
    header,
    sheet,
    countFrom,
    clueColumn,
    puzzleColumn,
    dateColumn,
    linesPerEntry,
  }: ListOptions,
  detected: Detected | undefined,
  strings: EditorStrings,
): string {
  if (header !== undefined) return header ? strings.hasHeader : strings.noHeader;
  if (linesPerEntry) return strings.eachRow;
  if (dateColumn === 0) return `${strings.day}: ${strings.noColumn}`;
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

export function languageField(
  chosen: string | undefined,
  guess: string | undefined,
  choose: Choose,
  strings: EditorStrings,
): TemplateResult {
  const automatic =
    guess && !chosen ? `${strings.automatic} (${strings.languageName(guess)})` : strings.automatic;
  const names = languageCodes.map((code): [string, string] => [code, strings.languageName(code)]);
  return field(
    strings.language,
    select(chosen ?? "", [["", automatic], ...names], (language) =>
      choose({ language: language || undefined }),
    ),
  );
}

export function encodingField(encoding: string | undefined, choose: Choose, strings: EditorStrings): unknown {
  if (encoding === undefined) return nothing;
  const names = [...new Set([...encodings, encoding || "utf-8"])].map((name): [string, string] => [
    name,
    name,
  ]);
  return field(
    strings.encoding,
    select(encoding, [["", strings.automatic], ...names], (name) => choose({ encoding: name || undefined })),
  );
}

function partOf({ clueColumn, puzzleColumn, dateColumn, choiceColumns = [] }: Grid, column: number): Part {
  if (column === puzzleColumn) return choiceColumns.length > 0 ? "rightChoice" : "answer";
  return column === clueColumn
    ? "clue"
    : column === dateColumn
      ? "day"
      : choiceColumns.includes(column)
        ? "choice"
        : "leaveOut";
}

/** The options that give a column a role. Clue and answer swap if needed, so an answer column remains. */
function withPart(grid: Grid, chosen: number[], column: number, part: Part, width: number): ListOptions {
  const other = (now: number | undefined): number => (now === column ? 0 : (now ?? 0));
  const isAnswer = part === "answer" || part === "rightChoice";
  const clueColumn =
    part === "clue"
      ? column
      : isAnswer && grid.clueColumn === column
        ? grid.puzzleColumn
        : other(grid.clueColumn);
  const unused = Array.from({ length: width }, (_, index) => index + 1).filter(
    (each) => each !== column && each !== clueColumn,
  );
  const choices = [...chosen.filter((each) => each !== column), ...(part === "choice" ? [column] : [])].sort(
    (a, b) => a - b,
  );
  return {
    clueColumn,
    puzzleColumn: isAnswer
      ? column
      : other(grid.puzzleColumn) || (part === "clue" && grid.clueColumn) || (unused[0] ?? column),
    dateColumn: part === "day" ? column : other(grid.dateColumn),
    choiceColumns: part === "answer" ? [] : part === "rightChoice" && choices.length === 0 ? unused : choices,
  };
}

function sourceGrid({ grid: found, options }: ImportStep, choose: Choose, strings: EditorStrings): unknown {
  if (!found) return nothing;
  const grid = { ...found, choiceColumns: options.choiceColumns ?? found.choiceColumns ?? [] };
  const width = Math.max(grid.names.length, ...grid.rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const parts = (["clue", "answer", "day", "choice", "rightChoice", "leaveOut"] as const).map(
    (part): [Part, string] => [part, strings[part]],
  );
  const heading = (column: number): TemplateResult =>
    html`<th scope="col">
      ${grid.allWords ? html`<span class="spoken">${strings.partOfColumn(column)}</span>` : select(partOf(grid, column), parts, (part) => choose(withPart(grid, grid.choiceColumns, column, part, width)), strings.partOfColumn(column))}
      <div>${grid.names[column - 1]}</div>
    </th>`;
  const cell = (cells: readonly string[], column: number): TemplateResult =>
    html`<td ?data-unread=${!grid.allWords && partOf(grid, column) === "leaveOut"}>
      ${cells[column - 1]?.slice(0, 80)}
    </td>`;
  return html`<div class="rows source" tabindex="0" role="group" aria-label=${strings.importList}>
    <table>
      <tr>
        ${columns.map(heading)}
      </tr>
      ${grid.rows.map(
        (cells) =>
          html`<tr>
            ${columns.map((column) => cell(cells, column))}
          </tr>`,
      )}
    </table>
  </div>`;
}

function shapeFields(
  { options, grid, detected, sheets: read, encoding }: ImportStep,
  choose: Choose,
  strings: EditorStrings,
): TemplateResult {
  const { sheets = [], separator = options.separator, header = options.header } = detected ?? {};
  const noColumns = {
    clueColumn: undefined,
    puzzleColumn: undefined,
    dateColumn: undefined,
    choiceColumns: undefined,
  };
  const { linesPerEntry = 1, answersFollow, allWords } = { ...options, ...grid };
  const isText = !["json", "yaml", "peril", "exact"].includes(detected?.format ?? "");
  const shapesOfLines: [string, string][] = [
    ...[2, 3, 4, 5, 6, 7, 8].map((count): [string, string] => [`${count}`, strings.everyLines(count)]),
    ["halves", strings.answersFollow],
  ];
  const shapes: [string, string][] = [
    ["1", strings.eachRow],
    ...(isText ? shapesOfLines : []),
    ["words", strings.allWords],
  ];
  const chooseShape = (shape: string): unknown =>
    choose({
      ...noColumns,
      ...(shape === "1" && allWords && { puzzleColumn: 1 }),
      separator: shape === "1" && separator === "\n" ? "none" : undefined,
      linesPerEntry: Number(shape) || undefined,
      answersFollow: shape === "halves" || undefined,
      allWords: shape === "words" || undefined,
    });
  const marks = [...new Set([...separators, separator ?? "none"])].map((mark): [string, string] => [
    mark,
    strings.separatorName(mark),
  ]);
  const tick = (name: string): TemplateResult =>
    field(
      `${strings.sheet}: ${name}`,
      checkbox(read.includes(name), (isOn) => {
        const sheet = sheets.filter((each) => (each === name ? isOn : read.includes(each)));
        choose({ sheet: sheet.length > 0 ? sheet : [...read] });
      }),
    );
  return html`<div class="options">
    ${sheets.length > 1 ? sheets.map(tick) : nothing}
    ${isText || grid ? field(strings.shape, select(allWords ? "words" : answersFollow ? "halves" : `${linesPerEntry}`, shapes, chooseShape)) : nothing}
    ${
      isText
        ? field(
            strings.separator,
            select(separator ?? "none", marks, (mark) => choose({ ...noColumns, separator: mark })),
          )
        : nothing
    }
    ${
      header === undefined
        ? nothing
        : field(
            strings.hasHeader,
            checkbox(header, (header) => choose({ header })),
          )
    }
    ${languageField(options.language, detected?.language, choose, strings)}
    ${encodingField(encoding, choose, strings)}
  </div>`;
}

/** A file or a paste as a grid, with the reader's guess chosen. */
export function importPanel(
  step: ImportStep,
  { labels }: EditorSnapshot,
  send: ListEditor["send"],
  strings: EditorStrings,
): TemplateResult {
  const { entries, count, diagnostics, alternatives, detected, addsTo } = step;
  const choose: Choose = (options) => send({ type: "changeImport", options });
  const doubts = diagnostics.filter((each) => isUnsure([each]) || each.severity === "error");
  const label = labels.find(({ id }) => id === addsTo?.id);
  const finish = (name: string, text: string, isAdded: boolean): Button => ({
    name,
    label: text,
    primary: isAdded === Boolean(addsTo?.isUsual),
    disabled: count === 0,
    press: () => send({ type: "finishImport", isAdded }),
  });
  const buttons = [
    finish("import", addsTo?.isUsual ? strings.newList : strings.importList, false),
    ...(addsTo
      ? [finish("add", strings.addTo(label ? labelText(label, strings.myList) : strings.myList), true)]
      : []),
    { name: "cancel", label: strings.cancel, press: () => send({ type: "cancelImport" }) },
  ];
  return html`<div class="backdrop">
    <div class="panel editor" part="panel" role="dialog" aria-label=${strings.importList}>
      <div class="panel-body" tabindex="0" role="group" aria-label=${strings.importList} data-focus>
        ${
          doubts.length > 0
            ? html`<div class="doubt" role="status">
                <p>${doubts.map((each) => strings.diagnostic(each)).join(" ")}</p>
                <div class="row">
                  ${alternatives.map((options) => button({ name: "alternative", label: alternativeName(options, detected, strings), press: () => choose(options) }))}
                </div>
              </div>`
            : nothing
        }
        ${shapeFields(step, choose, strings)}
        <div class="sides">
          ${sourceGrid(step, choose, strings)}
          <div class="reading">
            <p role="status"><b>${strings.readAs}: ${strings.listSize(count)}</b></p>
            <div class="rows" tabindex="0" role="group" aria-label=${strings.readAs}>
              ${table([[strings.clue, strings.answer], ...entries.map(({ clue, text }) => [clue.slice(0, 80), text.slice(0, 80)])])}
            </div>
            ${diagnostics
              .filter((each) => !doubts.includes(each))
              .slice(0, 3)
              .map((each) => html`<p class="muted">${strings.diagnostic(each)}</p>`)}
          </div>
        </div>
      </div>
      <div class="row">${buttons.map(button)}</div>
    </div>
  </div>`;
}
