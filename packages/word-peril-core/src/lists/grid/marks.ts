// A line as two cells, around a mark that most lines share.

export type Pair = [first: string, second: string];

// A lone hyphen or slash belongs to its word unless spaces set it apart. A colon may be in a time or an address.
const anyMark =
  /[-–—=:#~>*_/\\+]{2,5}(?<!:\/\/)|(?<= )[-–/>](?= )|(?<=\S)[-–](?= )|(?<!\d):(?!\/\/)|:(?![\d/])|(?<!&)#|[=~→—]/g;
const longestStart = 1000;

export function splitAtMark(text: string, mark: string): Pair | undefined {
  const start = text.slice(0, longestStart);
  const found = [...start.matchAll(anyMark)].find((match) => match[0] === mark && match.index > 0);
  // The user's own choice may be any text.
  const at = found?.index ?? (/^[-–/>:]$/.test(mark) ? -1 : start.indexOf(mark));
  if (at <= 0) return undefined;
  const second = text.slice(at + mark.length);
  return [text.slice(0, at), second.endsWith(mark) ? second.slice(0, -mark.length) : second];
}

/** Dashes of every length count as one, since a word processor changes some of them. A long one may lack a space. */
export function withPlainDashes(text: string): string {
  const plain = text.replace(/ [–—] /, " - ");
  return plain.includes(" - ") ? plain : plain.replace(/ [–—](?=\p{L})|(?<=\S)[–—] /u, " - ");
}

/** Stars round a word are emphasis, and a row of dashes is a gap to fill, so neither is among them. */
export function marksIn(line: string): string[] {
  return [...line.slice(0, longestStart).matchAll(anyMark)].flatMap(({ 0: mark, index }) =>
    index > 0 && !/^[*_]+$/.test(mark) ? mark : [],
  );
}
