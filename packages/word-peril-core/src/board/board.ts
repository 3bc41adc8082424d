import { isListOf, isWhole } from "../type-guards";

/** The size of the board, in tiles: from 1 to 200 a side. */
export interface Board {
  rows: number;
  columns: number;
  /** The tiles in each row, centred. Television's board is `[12, 14, 14, 12]`. */
  rowWidths?: readonly number[];
}

export const defaultBoard: Board = Object.freeze({ rows: 4, columns: 14 });
export const boardRule =
  "A board's rows and columns must be whole numbers from 1 to 200, and rowWidths needs a width within the columns for each row.";

export function isBoard(value: unknown): value is Board {
  const { rows, columns, rowWidths } = (value ?? {}) as Board;
  const isWidth = (width: unknown): width is number => isWhole(width, 1, columns);
  return (
    [rows, columns].every((side) => isWhole(side, 1, 200)) &&
    (rowWidths === undefined || (isListOf(rowWidths, isWidth) && rowWidths.length === rows))
  );
}

export function widestRow({ columns, rowWidths }: Board): number {
  return rowWidths ? Math.max(...rowWidths) : columns;
}
