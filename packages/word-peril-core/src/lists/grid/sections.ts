import { markedHeading, type Line } from "./lines";
import { filledCells, type Row } from "./rows";

export interface Section {
  /** The row that holds the section's heading. */
  lead?: Row;
  heading?: string;
  rows: Row[];
  /** A Markdown rule (`|---|`) follows its first row. */
  isRuled?: boolean;
}

const isRule = (row: Row): boolean =>
  row.cells.at(-1)?.includes("-") === true &&
  filledCells(row).every((cell) => /^\s*:?-{2,}:?\s*$|^\s*:-:?\s*$/.test(cell));

/** Splits rows into sections at headings, since each may be a different table or a plain list. */
export function splitSections(rows: Row[]): Section[] {
  const sections: Section[] = [{ rows: [] }];
  for (const row of rows) {
    const last = sections.at(-1)!;
    const heading =
      row.cells.length === 1
        ? markedHeading({ text: row.cells[0]!.trim(), isItem: row.cells[0]!.startsWith(" ") })
        : undefined;
    if (heading) sections.push({ lead: row, heading, rows: [] });
    else if (!isRule(row)) last.rows.push(Object.assign(row, last.heading && { heading: last.heading }));
    else if (last.rows.length === 1) last.isRuled = true;
    // A rule further down starts a new table, if its header is set apart from the rows before.
    else if (
      last.rows.length > 1 &&
      filledCells(row).length > 1 &&
      (last.rows.at(-2)!.cells.length === 1 || last.rows.at(-2)!.at < row.at - 2)
    )
      sections.push({ heading: last.heading, rows: [last.rows.pop()!], isRuled: true });
  }
  return sections.filter(({ lead, rows }) => lead ?? rows.length > 0);
}

export function asLines(rows: Row[], delimiter: string): Line[] {
  return rows.map(({ cells, at }, index) => {
    const text = cells.join(",;".includes(delimiter) ? delimiter : " ");
    return {
      text: text.trim(),
      at,
      isItem: /^\s/.test(text),
      startsBlock: index === 0 || rows[index - 1]!.at < at - 1,
      isUnderlined: false,
    };
  });
}
