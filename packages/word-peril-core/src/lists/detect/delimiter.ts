import { note } from "../../text/note";
import type { Warn } from "../entries";
import { splitQuestion } from "../grid/asked";
import { markedHeading } from "../grid/lines";
import type { LoadOptions } from "../options";
import { isColumnName, isSureHeader } from "../grid/column-names";
import { repetition, share, wordsIn } from "../grid/likeness";
import { findMark } from "./separator";

export const delimiters = ["\t", ";", "|", ","];

/** The first rows of the file, with delimiters and line ends in quoted cells replaced by spaces. */
function sampleRows(text: string): string[] {
  const start = Math.max(0, text.search(/[^\s,;|]/));
  return text
    .slice(text.lastIndexOf("\n", start) + 1, start + 50_000)
    .replace(/&#?\w{1,8};/g, "&")
    .replace(
      /(?<=^|[\t;,|] ?)"((?:[^"]|""){0,600})"(?= *(?:[\t;,|]|$))/gm,
      (_, cell: string) => `"${cell.replace(/[\t;,|\n]/g, " ")}"`,
    )
    .split("\n", 500)
    .filter((line) => /[^\s,;|"]/.test(line));
}

/**
 * Whether commas followed by a space separate columns. They are prose unless the rows are regular.
 */
function areSpacedCommasColumns(rows: string[][], { name = "", clueColumn }: LoadOptions): boolean {
  if (clueColumn) return true;
  const isWords = (cells: string[]): boolean => cells.length > 3 && cells.every((cell) => wordsIn(cell) <= 2);
  if (rows.length === 1 && rows[0]!.length > 2 && rows[0]!.every((cell) => wordsIn(cell) === 1)) return true;
  if (share(rows, isWords) > 0.5 && rows.flat().length > 5) return true;
  if (findMark(rows.map((cells) => cells.join(",")))) return false;
  if (share(rows, (cells) => cells.length === 2) < 0.8) return false;
  const columns = [0, 1].map((column) => rows.map((cells) => cells[column]?.trim() ?? ""));
  return (
    /\.csv$/i.test(name) ||
    share(rows, (cells) => cells.some((cell) => wordsIn(cell) === 1)) >= 0.8 ||
    columns.some((cells) => repetition(cells) >= 0.3 || share(cells, (cell) => /\?$|^".*"$/.test(cell)) > 0.7)
  );
}

/** What separates the cells, if the text is a table at all. */
export function findDelimiter(text: string, options: LoadOptions, warn: Warn): string | undefined {
  const all = sampleRows(text);
  const lines = all.filter((line) => line.includes("\t") || !markedHeading({ text: line.trim() }));
  // A document may have a table under one heading and lists under the rest.
  if (lines.length < all.length && lines.filter((line) => /\S\t+\S/.test(line)).length > 1) return "\t";
  if (lines.some((line) => /^\|? *:?-{2,}:? *\|[-:| ]*$/.test(line))) return "|";
  const candidates = delimiters.map((delimiter) => {
    // The comma in 1,000 separates nothing.
    const split = lines.map((line) =>
      line.split(delimiter === "," ? /,(?!(?<=\d,)\d{3}\b)/ : delimiter, 200),
    );
    const isWide = (cells: string[]): boolean => cells.filter((cell) => cell.trim()).length > 1;
    const rows = split.filter(isWide);
    const hasHeader = split
      .slice(0, 12)
      .some((cells) => isSureHeader(cells) || cells.filter(isColumnName).length > 1);
    const firstRow = split.findIndex(isWide);
    const covered = share(
      split.slice(hasHeader ? firstRow : rows.length > 1 ? Math.min(firstRow, 3) : 0),
      (cells) => cells.length > 1,
    );
    return {
      delimiter,
      rows,
      hasHeader,
      covered,
      isTable: rows.length > 0 && covered >= (hasHeader || delimiter === "\t" ? 0.5 : 0.6),
    };
  });
  const tables = candidates.filter(({ isTable }) => isTable);
  const best =
    tables.find(({ hasHeader }) => hasHeader) ??
    tables.find(({ covered }) => tables.every((other) => other.covered < covered + 0.25));
  const isInQuestions = (line: string): boolean =>
    splitQuestion(line) !== undefined &&
    !line.slice(line.lastIndexOf("?")).includes(best!.delimiter) &&
    !line.includes("\t");
  if (best && !best.hasHeader && share(lines, isInQuestions) >= 0.5) return undefined;
  if (best?.delimiter !== "," || best.hasHeader) return best?.delimiter;
  // The commas of "1,5 + 1 = 2,5" and of "Which city? Washington, D.C." separate nothing.
  const isPair = (line: string): boolean =>
    /\d,\d[^,=]{0,40} [-+×x*:÷/] [^=]{1,40} = |\? [^,?]{1,40}, /.test(line);
  if (!/\.csv$/i.test(options.name ?? "") && share(lines, isPair) >= 0.5) return undefined;
  if (share(best.rows, (cells) => cells.slice(1).some((cell) => /^\S/.test(cell))) > 0.5) return ",";
  if (!areSpacedCommasColumns(best.rows, options)) return undefined;
  if (!options.clueColumn)
    warn(note("assumed-table", "Each line was split at its commas."), 1, { separator: "none" });
  return ",";
}
