import { warnHeader } from "../assumptions";
import { isSureHeader } from "../column-names";
import type { Found, Warn } from "../entries";
import { share } from "../likeness";
import { markedHeading } from "../lines/headings";
import type { Line } from "../lines/lines";
import { readLines } from "../lines/read";
import { readTable, type TableOptions } from "./read";
import { filledCells, type Row } from "./rows";

interface Section {
  /** Its heading's row. */
  lead?: Row;
  heading?: string;
  rows: Row[];
  /** Markdown has ruled off its first row. */
  isRuled?: boolean;
}

/** The guesses that are shown are the first part's that made any. */
export function joinFound(parts: Found[]): Found {
  const joined: Found = { entries: parts.flatMap(({ entries }) => entries) };
  for (const part of parts.toReversed())
    Object.assign(
      joined,
      Object.fromEntries(
        Object.entries(part).filter(([name, value]) => name !== "entries" && value !== undefined),
      ),
    );
  return joined;
}

const isRule = (row: Row): boolean =>
  row.cells.at(-1)?.includes("-") === true &&
  filledCells(row).every((cell) => /^\s*:?-{2,}:?\s*$|^\s*:-:?\s*$/.test(cell));

function splitSections(rows: Row[]): Section[] {
  const sections: Section[] = [{ rows: [] }];
  for (const row of rows) {
    const last = sections.at(-1)!;
    const heading = row.cells.length === 1 ? markedHeading(row.cells[0]!.trim()) : undefined;
    if (heading) sections.push({ lead: row, heading, rows: [] });
    else if (!isRule(row)) last.rows.push(Object.assign(row, last.heading && { heading: last.heading }));
    else if (last.rows.length === 1) last.isRuled = true;
    // A header stands apart from any table before it.
    else if (
      last.rows.length > 1 &&
      row.cells.length > 1 &&
      (last.rows.at(-2)!.cells.length === 1 || last.rows.at(-2)!.at < row.at - 2)
    )
      sections.push({ heading: last.heading, rows: [last.rows.pop()!], isRuled: true });
  }
  return sections;
}

function asLines(rows: Row[]): Line[] {
  return rows.map(({ cells, at }, index) => {
    const text = cells.join(" ");
    return {
      text: text.trim(),
      at,
      isItem: /^\s/.test(text),
      startsBlock: index === 0 || rows[index - 1]!.at < at - 1,
      isUnderlined: false,
    };
  });
}

/** Under each heading of a document there may be a table with columns of its own, or a plain list. */
export function readSections(rows: Row[], options: TableOptions, warn: Warn): Found {
  const sections = splitSections(rows).filter(({ lead, rows }) => lead ?? rows.length > 0);
  const isTable = ({ rows }: Section): boolean =>
    rows.length > 0 &&
    (isSureHeader(rows[0]!.cells.slice(0, 100)) || share(rows, (row) => row.cells.length > 1) >= 0.4);
  let hasSaidColumns = false;
  const warnOnce: Warn = (warning, at) => {
    if (warning.code !== "assumed-columns" || !hasSaidColumns) warn(warning, at);
    hasSaidColumns ||= warning.code === "assumed-columns";
  };
  let { names } = options;
  const isHeaderAlone = ({ rows, isRuled }: Section): boolean => Boolean(isRuled) && rows.length === 1;
  for (const { rows } of sections.filter(isHeaderAlone))
    warnHeader({ text: filledCells(rows[0]!).join(", "), at: rows[0]!.at }, warn);
  const tables = sections.filter(isTable).map(({ rows, isRuled }) => {
    const found = readTable(rows, { ...options, names, header: options.header ?? isRuled }, warnOnce);
    // A header above the first heading is that of every section.
    if (found.header && rows.length === 1) names = rows[0]!.cells;
    return found;
  });
  const [first, second] = sections;
  const isTitled = first?.lead && (first.rows.length === 0 || !second?.lead);
  const plain = sections.filter((section) => !isTable(section) && section.rows.length > 0);
  const lines = asLines(plain.flatMap(({ lead, rows }) => (lead ? [lead, ...rows] : rows)));
  const found = joinFound([
    ...tables,
    ...(lines.length > 0
      ? [readLines(lines, { header: tables.length > 0 ? false : options.header }, warn)]
      : []),
  ]);
  if (lines.length > 0) found.entries.sort((a, b) => a.at - b.at);
  return { ...found, title: isTitled ? first.heading : found.title };
}
