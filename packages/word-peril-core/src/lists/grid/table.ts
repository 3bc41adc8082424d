import type { TablePlan } from "../plan";
import type { Row } from "./rows";

/** Rows of cells, with what their source's format says about them. */
export interface Table {
  rows: Row[];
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

/** The choice that an answer points at: by its letter, its number or its column's name. */
export function chosenBy(
  answer: string,
  { cells }: Row,
  header: readonly string[],
  { columns, from }: NonNullable<TablePlan["choices"]>,
): string | undefined {
  const column = /^\d$/.test(answer)
    ? columns[Number(answer) - from]
    : /^[a-h]$/i.test(answer)
      ? columns[parseInt(answer, 36) - 10]
      : columns.find((each) => header[each]?.trim().toLowerCase() === answer.toLowerCase());
  return cells[column ?? -1] || undefined;
}
