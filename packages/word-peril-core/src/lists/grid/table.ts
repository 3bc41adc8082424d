import type { Found, Grid, Reading } from "../entries";
import type { ListOptions } from "../options";
import type { Columns, TablePlan } from "../plan";
import type { Row } from "./rows";

/** What every source becomes before its columns are chosen. A plain text or a JSON file has one sheet. */
export interface Workbook {
  sheets: Sheet[];
  locate: Reading["locate"];
  /** What the source says of itself. Its sheets and tables may say more, and `usual` fills the rest. */
  about: Partial<Found>;
  usual: Partial<Found> & { format: string };
}

export interface Sheet {
  /** Its name, if that can be the clue of a row that has none. */
  heading?: string;
  /** The number of lines before it in the source. */
  offset: number;
  tables: Table[];
  /** The tables' rows are mixed in the source, so their entries must be put back in order. */
  isMixed?: boolean;
  about?: Partial<Found>;
}

/** Rows of cells, with what their source's form says about them. */
export interface Table {
  rows: Row[];
  /** Its key in a plan. */
  place: string;
  /** The options that apply to it, where they are not the list's. */
  options?: ListOptions;
  about?: Partial<Found>;
  /** The columns, where the form itself names them, as a record's keys do. */
  columns?: Columns & Pick<TablePlan, "role" | "date"> & { language?: number };
  /** No option changes its `columns`. */
  isFixed?: boolean;
  /** The column that holds the name of each row's group. */
  groupColumn?: number;
  /** How lines were joined into its rows. */
  shape?: Pick<Grid, "linesPerEntry" | "answersFollow">;
  /** The delimiter, if an unquoted cell could have been split at it by mistake. */
  delimiter?: string;
  /** The columns' names, where they do not come as a row. */
  names?: readonly string[];
  /** The rows are lines, split at a mark. */
  isSplit?: boolean;
  /** The clue comes first, where a row has one. */
  isOrdered?: boolean;
  /** A Markdown rule (`|---|`) follows the first row, which marks it as a header. */
  isRuled?: boolean;
  /** It comes from JSON or YAML. */
  isData?: boolean;
}

/** Whether a row is a heading: a single cell after an empty line, directly above a full row. */
export function isRowHeading(rows: Row[], index: number): boolean {
  const [before, { cells, at }, after] = [rows[index - 1], rows[index]!, rows[index + 1]];
  return (
    cells.length === 1 && (!before || before.at < at - 1) && after?.at === at + 1 && after.cells.length > 1
  );
}

export function underHeadings(rows: Row[]): Row[] {
  let heading: string | undefined;
  return rows.flatMap((row, index) => {
    if (!isRowHeading(rows, index)) return heading ? { ...row, heading } : row;
    heading = row.cells[0];
    return [];
  });
}

/** The choices in one cell: after labels such as `A)`, or else between the first kind of mark that it has. */
function splitChoices(cell: string): string[] {
  const text = cell.slice(0, 5000).trim();
  if (/^\(?a[.)]/i.test(text)) return text.split(/(?:^|[,;]?\s+)\(?[a-h](?:\)|\. )/i).slice(1);
  return text.split([/\|+/, /:{2,}/, /\n/, /;/, / \/ /].find((mark) => mark.test(text)) ?? ",");
}

export const severalChoices = /^[a-h\d](?:, ?[a-h\d]){1,7}$/i;

/** The choice that an answer points at: by its letter, its number or its column's name. */
export function chosenBy(
  answer: string,
  row: Row,
  header: readonly string[],
  choices: NonNullable<TablePlan["choices"]>,
): string | undefined {
  const [{ cells }, { columns, from, hasLabels, hasSeveral, isPacked }] = [row, choices];
  if (hasSeveral && severalChoices.test(answer)) {
    const all = answer.split(/, ?/).map((each) => chosenBy(each, row, header, choices));
    return all.every(Boolean) ? all.join(" / ") : undefined;
  }
  const offered = isPacked ? splitChoices(cells[columns[0]!] ?? "") : columns.map((column) => cells[column]);
  const place = /^\d$/.test(answer)
    ? Number(answer) - from
    : /^[a-h]$/i.test(answer)
      ? parseInt(answer, 36) - 10
      : columns.findIndex((each) => header[each]?.trim().toLowerCase() === answer.toLowerCase());
  const chosen = offered[place] || undefined;
  return hasLabels ? chosen?.replace(/^[a-h1-8][.)] +/i, "") : chosen;
}
