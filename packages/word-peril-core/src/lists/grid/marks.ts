// A line as two cells, around a mark that most lines share.

export type Pair = [first: string, second: string];

// The marks that can separate two cells. A single hyphen or slash counts only beside a space, and a
// colon does not count in a time or a URL.
const anyMark =
  /[-–—=:#~>*_/\\+]{2,5}(?<!:\/\/)|(?<= )[-–/>](?= )|(?<=\S)[-–](?= )|(?<!\d):(?!\/\/)|:(?![\d/])|(?<!&)#|[=~→—]/g;
const longestStart = 1000;

export function splitAtMark(text: string, mark: string): Pair | undefined {
  const start = text.slice(0, longestStart);
  const found = [...start.matchAll(anyMark)].find((match) => match[0] === mark && match.index > 0);
  // A separator that the user chose may be any text, so fall back to a plain search.
  const at = found?.index ?? (/^[-–/>:]$/.test(mark) ? -1 : start.indexOf(mark));
  if (at <= 0) return undefined;
  const second = text.slice(at + mark.length);
  return [text.slice(0, at), second.endsWith(mark) ? second.slice(0, -mark.length) : second];
}

/**
 * Turns a separating en or em dash into " - ", because word processors convert only some hyphens.
 * The long dash may have a space on just one side.
 */
export function withPlainDashes(text: string): string {
  const plain = text.replace(/ [–—] /, " - ");
  return plain.includes(" - ") ? plain : plain.replace(/ [–—](?=\p{L})|(?<=\S)[–—] /u, " - ");
}

/**
 * The possible separators in a line. Stars (emphasis) and underscores (a gap to fill) are left out.
 */
export function marksIn(line: string): string[] {
  return [...line.slice(0, longestStart).matchAll(anyMark)].flatMap(({ 0: mark, index }) =>
    index > 0 && !/^[*_]+$/.test(mark) ? mark : [],
  );
}
