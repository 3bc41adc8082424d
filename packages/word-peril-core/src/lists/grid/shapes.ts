// Lists in which an entry is not a line.
import type { Line } from "./lines";
import type { Row } from "./rows";

export const labelOf = ({ text }: Line): string | undefined => /^([\p{L} ]{1,30}): /u.exec(text)?.[1];

/** Every `size` lines as one row. Where each column has a label of its own, such as `Answer:`, that is its name. */
export function joinBlocks(lines: readonly Line[], size: number): { rows: Row[]; names?: string[] } {
  const labels = lines.slice(0, size).map(labelOf);
  const isLabelled = labels.every(
    (label, column) => label && labelOf(lines[size + column] ?? lines[column]!) === label,
  );
  const cellOf = ({ text }: Line, column: number): string =>
    isLabelled && text.startsWith(`${labels[column]}:`)
      ? text.slice(labels[column]!.length + 1).trim()
      : text;
  const rows = Array.from({ length: Math.ceil(lines.length / size) }, (_, row) => ({
    cells: lines.slice(row * size, (row + 1) * size).map(cellOf),
    at: lines[row * size]!.at,
  }));
  return { rows, names: isLabelled ? (labels as string[]) : undefined };
}

/** Each line of the first half beside its answer in the second. An odd line between them, such as `Answers:`, is passed over. */
export function joinHalves(lines: readonly Line[]): Row[] {
  const half = Math.floor(lines.length / 2);
  return lines
    .slice(0, half)
    .map(({ text, at }, index) => ({ cells: [text, lines.at(index - half)!.text], at }));
}

/** A line's words, which stand between its commas if it has any. A label such as `Week 1:` is their heading. */
export const splitWords = (lines: readonly Line[]): Row[] =>
  lines.map(({ text, at }) => {
    const [lead = "", heading] = /^([^:,]{1,40}): /.exec(text) ?? [];
    const words = text.slice(lead.length);
    return { cells: words.split(/[,;]/.test(words) ? /[,;] ?/ : /\s+/, 100_001), at, heading };
  });
