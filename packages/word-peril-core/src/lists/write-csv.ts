import { csvFormatRows } from "d3-dsv";

/** Rows as CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const cellOf = (cell: string | number): string =>
    typeof cell === "string" && /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : String(cell);
  // Where a spreadsheet splits at semicolons, a formula could also start after one.
  const safe = rows.map((row) =>
    row.map((cell) => cellOf(cell).replace(/([;\t\r\n]\s*)(?=[=+\-@＝＋－＠])/g, "$1'")),
  );
  return `${csvFormatRows(safe)}\n`;
}

/** Removes the apostrophes that `writeCsv` puts before formulas. */
export const withoutGuards = (cell: string): string =>
  cell.replace(/(^|[;\t\r\n]\s{0,99})'(?=\s{0,99}[=+\-@＝＋－＠])/g, "$1");
