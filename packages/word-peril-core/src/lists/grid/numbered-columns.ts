import { splitLines, type Line } from "./lines";

const number = /(?<=^|\s)(\d{1,3})[.)]\s+(?=\S)/;

/** A worksheet may number its words across the page or down several columns. Each becomes a line, in their order. */
export function splitNumberedColumns(text: string): {
  lines: Line[];
  numbers: number[];
  hasColumns: boolean;
} {
  const numbers: number[] = [];
  const ranked: { rank: number; line: Line }[] = [];
  let highest = 0;
  let hasColumns = false;
  for (const line of splitLines(text)) {
    const [before, ...parts] = line.text.split(number);
    if (before) ranked.push({ rank: highest, line });
    else {
      hasColumns ||= parts.length > 2;
      for (let index = 0; index < parts.length; index += 2) {
        const rank = Number(parts[index]);
        numbers.push(rank);
        highest = Math.max(highest, rank);
        const text = parts[index + 1]!.replace(/[\s,;|]{1,40}$/, "");
        ranked.push({ rank, line: { ...line, text, isItem: true, startsBlock: false } });
      }
    }
  }
  return { lines: ranked.sort((a, b) => a.rank - b.rank).map(({ line }) => line), numbers, hasColumns };
}
