// A list as a table, and what can be done to it.
import type { ListEntry, Reading } from "../lists/entries";
import { readExact, writeExact } from "../lists/exact";
import type { ListOptions } from "../lists/options";
import { entriesOf, parseList } from "../lists/read-list";
import { editedRow } from "./pins";

/** What changes a list's rows. `index` counts from 0. */
export type RowCommand =
  /** An `index` one past the last row adds a row. */
  | { type: "setRow"; index: number; change: Partial<ListEntry> }
  /** Fills one column from the row `index` down, as far as there are rows. */
  | {
      type: "fillColumn";
      index: number;
      column: "clue" | "text" | "question" | "figure" | "date";
      cells: readonly string[];
    }
  | { type: "deleteRow"; index: number }
  | { type: "moveRow"; index: number; to: number }
  | { type: "sortRows"; by: "clue" | "text" | "date" }
  | { type: "undo" | "redo" };

type Rows = readonly ListEntry[];

export interface Table {
  readonly rows: Rows;
  /** The language found when the list was read. A new list has none, so its letters decide. */
  readonly language?: string;
  readonly past: readonly Rows[];
  readonly future: readonly Rows[];
  /** The cell that was typed in last. More typing in it joins the same undo step. */
  readonly cell?: string;
}

const undosKept = 50;

/** Reads a text as a table, including the rows that have no answer. */
export function readTable(text: string, options: ListOptions): { table: Table; reading?: Reading } {
  const unanswered: { clue: string; text: string; line: number }[] = [];
  const { reading } = parseList(text, options, ({ code, values }, place) => {
    if (code === "missing-puzzle")
      unanswered.push({ clue: String(values.text), text: "", line: place?.line ?? 0 });
  });
  // The reader leaves out a row whose date or picture is wrong, which the table must keep for mending.
  const read = reading?.format === "exact" ? (readExact(text) ?? reading) : reading;
  const entries = read
    ? entriesOf(read).map(({ at, ...entry }) => ({
        ...entry,
        line: unanswered.length && (read.locate(at).line ?? 0),
      }))
    : [];
  const all = [...entries, ...unanswered];
  if (!read?.sheets) all.sort((a, b) => a.line - b.line);
  const rows = all.map(
    (row) =>
      Object.fromEntries(
        Object.entries(row).flatMap(([name, value]) =>
          name === "line" || value === undefined
            ? []
            : [[name, typeof value === "string" ? value.trim() : value]],
        ),
      ) as unknown as ListEntry,
  );
  const table = {
    rows,
    language: read?.format === "exact" ? read.language : (read?.language ?? read?.guessedLanguage),
    past: [],
    future: [],
  };
  return { table, reading };
}

export const textOf = ({ rows, language }: Table): string =>
  rows.some(({ clue, text, picture }) => clue || text || picture) ? writeExact(rows, language) : "";

/**
 * The row index for a line number. Lines count from 1, and the first two are a marker and a header.
 */
export const rowAtLine = (line: number): number => line - 3;

export const withRows = (table: Table, rows: Rows, cell?: string): Table => ({
  ...table,
  rows,
  cell,
  past: cell && cell === table.cell ? table.past : [...table.past.slice(1 - undosKept), table.rows],
  future: [],
});

export function changeTable(table: Table, command: RowCommand): Table {
  const { rows, past, future } = table;
  if (
    "index" in command &&
    !(command.index in rows) &&
    !(command.type === "setRow" && command.index === rows.length)
  )
    return table;
  switch (command.type) {
    case "setRow": {
      const { index, change } = command;
      return withRows(
        table,
        rows.toSpliced(index, 1, editedRow(rows[index] ?? { clue: "", text: "" }, change)),
        `${index} ${Object.keys(change)}`,
      );
    }
    case "fillColumn": {
      const { index, column, cells } = command;
      const filled = (row: ListEntry, at: number): ListEntry =>
        at - index in cells ? editedRow(row, { [column]: cells[at - index] }) : row;
      return withRows(table, rows.map(filled));
    }
    case "deleteRow":
      return withRows(table, rows.toSpliced(command.index, 1));
    case "moveRow":
      return command.to in rows
        ? withRows(table, rows.toSpliced(command.index, 1).toSpliced(command.to, 0, rows[command.index]!))
        : table;
    case "sortRows": {
      const { compare } = new Intl.Collator(undefined, { numeric: true });
      return withRows(
        table,
        rows.toSorted((a, b) => compare(a[command.by] ?? "", b[command.by] ?? "")),
      );
    }
    case "undo":
      return past.length > 0
        ? {
            ...table,
            rows: past.at(-1)!,
            past: past.slice(0, -1),
            future: [...future, rows],
            cell: undefined,
          }
        : table;
    case "redo":
      return future.length > 0
        ? {
            ...table,
            rows: future.at(-1)!,
            past: [...past, rows],
            future: future.slice(0, -1),
            cell: undefined,
          }
        : table;
  }
}
