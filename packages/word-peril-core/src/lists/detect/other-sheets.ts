import type { SheetText } from "../grid/sheets";
import { isSureHeader } from "../grid/column-names";
import { share } from "../grid/likeness";

const isNumber = (cell: string): boolean => /^\d+([.,/]\d+)? ?%?$/.test(cell);
// A spreadsheet may also give a date as its number.
const isDate = (cell: string): boolean => /^(\d+([./-])\d+\2\d+|4\d{4})$/.test(cell);
const [named, words] = ["named", "text"];

const rowsOf = ({ text }: SheetText): string[][] =>
  text
    .split("\n", 50)
    .map((line) => line.split("\t", 100).map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean));

/** Whether each filled column holds numbers or text. Dates and row numbers are ignored. */
function columnKinds(rows: string[][]): string {
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) =>
    rows.flatMap((cells) => cells[column] || []),
  );
  const isCount = (cells: string[]): boolean => cells.slice(1).every((cell, at) => Number(cell) - at <= 2);
  return columns
    .filter((cells) => cells.length > 0 && share(cells, isDate) < 0.5)
    .filter((cells, index, all) => index > 0 || all.length === 1 || cells.length === 1 || !isCount(cells))
    .map((cells) => (share(cells, isNumber) >= 0.5 ? "number" : words))
    .join();
}

/** The sheets whose columns are unlike the list's own. A workbook often has its pupils' marks beside its words. */
export function otherSheets(sheets: readonly SheetText[]): SheetText[] {
  if (sheets.length < 2) return [];
  const tables = sheets.map(rowsOf);
  const tops = tables.map(([first = []]) => first.join("\t").toUpperCase());
  const kinds = tables.map(columnKinds);
  const shapes = tables.map((rows, index) => {
    if (kinds[index] === words) return words;
    if (rows.slice(0, 4).some(isSureHeader)) return named;
    return tops.indexOf(tops[index]!) === tops.lastIndexOf(tops[index]!) ? kinds[index]! : tops[index]!;
  });
  const rank = (index: number): number =>
    (shapes[index] === named ? 2 : Number(!kinds[index]!.includes("number"))) +
    share(shapes, (shape) => shape === shapes[index]) / 2;
  const [main] = [...shapes.keys()].sort((a, b) => rank(b) - rank(a));
  return sheets.filter((_, index) => ![words, named, shapes[main!]].includes(shapes[index]));
}
