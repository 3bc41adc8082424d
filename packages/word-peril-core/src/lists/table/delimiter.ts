import { isColumnName } from "../column-names";
import type { Report } from "../diagnostics";
import type { LoadOptions } from "../options";
import { repetition } from "./columns";

const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / items.length;

/** The start of the file, a row a line, with what is inside quoted cells made harmless. */
function sampleRows(text: string): string[] {
  const start = Math.max(0, text.search(/[^\s,;|]/));
  return text
    .slice(text.lastIndexOf("\n", start) + 1, start + 50_000)
    .replace(
      /(?<=^|[\t;,|] ?)"((?:[^"]|""){0,600})"(?= *(?:[\t;,|]|$))/gm,
      (_, cell: string) => `"${cell.replace(/[\t;,|\n]/g, " ")}"`,
    )
    .split("\n", 500)
    .filter((line) => /[^\s,;|"]/.test(line));
}

/** Commas with a space after them are prose, unless the lines are too regular for that. */
function areSpacedCommasColumns(rows: string[][], { name = "", clueColumn }: LoadOptions): boolean {
  if (clueColumn) return true;
  if (share(rows, (cells) => cells.length === 2) < 0.8 || share(rows, ([first]) => /: /.test(first!)) > 0.7)
    return false;
  const columns = [0, 1].map((column) => rows.map((cells) => cells[column]?.trim() ?? ""));
  return (
    /\.csv$/i.test(name) ||
    columns.some((cells) => repetition(cells) >= 0.3 || share(cells, (cell) => /\?$|^".*"$/.test(cell)) > 0.7)
  );
}

/** What separates the cells, if the text is a table at all. */
export function findDelimiter(text: string, options: LoadOptions, report: Report): string | undefined {
  const lines = sampleRows(text);
  const candidates = ["\t", ";", "|", ","].map((delimiter) => {
    // The comma in 1,000 separates nothing.
    const split = lines.map((line) =>
      line.split(delimiter === "," ? /,(?!(?<=\d,)\d{3}\b)/ : delimiter, 200),
    );
    const isWide = (cells: string[]): boolean => cells.filter((cell) => cell.trim()).length > 1;
    const rows = split.filter(isWide);
    const named = split.slice(0, 12).filter((cells) => isWide(cells) && cells.some(isColumnName));
    const hasHeader = named.some((cells) => cells.filter(isColumnName).length > 1);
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
  if (best?.delimiter !== "," || best.hasHeader) return best?.delimiter;
  if (share(best.rows, (cells) => cells.slice(1).some((cell) => /^\S/.test(cell))) > 0.5) return ",";
  if (areSpacedCommasColumns(best.rows, options)) {
    if (!options.clueColumn)
      report.warn(
        "assumed-table",
        "Each line was read as two cells, split at its comma. To keep a line whole, put it in double quotes.",
      );
    return ",";
  }
  if (
    best.covered >= 0.9 &&
    share(best.rows, (cells) => cells.length === 2 && !cells[0]!.includes(":")) >= 0.9
  ) {
    report.warn(
      "assumed-lines",
      "Each line was read as one puzzle, comma and all. If they are two columns, put the header Clue,Puzzle above them.",
    );
  }
  return undefined;
}
