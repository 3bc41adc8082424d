import type { Row } from "./rows";

const gap = /\{\{c\d{1,3}::([^{}\n]{1,200}?)(?:::[^{}\n]{0,200})?\}\}/g;
const mostGaps = 20;

export const hasCloze = (text: string): boolean => text.includes("{{c") && text.search(gap) >= 0;

/** Each gap in one of Anki's cloze cards is a row. Their lines are left empty. */
export function takeClozes(text: string, delimiter = "\t"): { rest: string; clozes: Row[] } {
  const clozes: Row[] = [];
  if (!hasCloze(text)) return { rest: text, clozes };
  const lines = text.split("\n").map((line, index) => {
    const card = line
      .split(delimiter)
      .find(hasCloze)
      ?.slice(0, 2000)
      .replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'));
    if (!card) return line;
    for (const { 1: answer, index: place } of [...card.matchAll(gap)].slice(0, mostGaps))
      clozes.push({
        cells: [card.replace(gap, (_, shown: string, at) => (at === place ? "…" : shown)), answer!],
        at: index + 1,
      });
    return "";
  });
  return { rest: lines.join("\n"), clozes };
}
