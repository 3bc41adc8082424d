import type { Place } from "./diagnostics";

/** Turns offsets into lines and columns. The text is indexed on first use, as a clean file never needs it. */
export function createLocator(text: string): (offset: number) => Place {
  let lineStarts: Uint32Array | undefined;
  return (offset) => {
    if (!lineStarts) {
      lineStarts = new Uint32Array(countOf("\n", text) + 1);
      for (let line = 1; line < lineStarts.length; line++)
        lineStarts[line] = text.indexOf("\n", lineStarts[line - 1]) + 1;
    }
    let low = 0;
    for (let high = lineStarts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (lineStarts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - lineStarts[low]! + 1 };
  };
}

/** How often a character occurs, counting no further than just past `most`. */
export function countOf(character: string, text: string, most = Infinity): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= most; at = text.indexOf(character, at + 1))
    count++;
  return count;
}

export const hasMoreThan = (most: number, character: string, text: string): boolean =>
  text.length > most && countOf(character, text, most) > most;
