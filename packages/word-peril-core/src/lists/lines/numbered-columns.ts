import { splitLines, type Line } from "./lines";

const number = /(?<=^|\s)(\d{1,3})[.)]\s+(?=\S)/;
// A worksheet is short, and a long text must not be cut into millions of parts.
const longest = 100_000;

/** A worksheet may number its words across the page or down several columns. Each becomes a line, in their order. */
export function splitNumberedColumns(text: string): Line[] | undefined {
  if (text.length > longest) return undefined;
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
  const countsOnce = numbers.sort((a, b) => a - b).every((each, index) => each === numbers[0]! + index);
  return hasColumns && countsOnce && numbers.length > 2
    ? ranked.sort((a, b) => a.rank - b.rank).map(({ line }) => line)
    : undefined;
}
