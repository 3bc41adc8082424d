import { countOf } from "../places";

export interface Line {
  /** Without its quotes. */
  text: string;
  at: number;
  /** It is indented, or had a bullet or a number. */
  isItem: boolean;
  /** It is the first line, or follows an empty one. */
  startsBlock: boolean;
  /** A row of dashes or equals signs follows it. */
  isUnderlined: boolean;
}

/** A column saved from a spreadsheet may be quoted, and may have empty cells after it. */
function unwrap(line: string): string {
  let end = line.length;
  while (end > 0 && ",; \t".includes(line[end - 1]!)) end--;
  const cell = line.slice(0, end);
  const isQuoted =
    cell.length > 1 &&
    cell.length < 10_000 &&
    cell.startsWith('"') &&
    cell.endsWith('"') &&
    !cell.slice(1, -1).replaceAll('""', "").includes('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** The lines that hold anything. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let at = 1;
  let previousEnd = 0;
  for (const { 0: raw, index } of text.matchAll(/[^\s,;][^\n]*/g)) {
    const gap =
      index - previousEnd === 1 && text[previousEnd] === "\n"
        ? 1
        : countOf("\n", text.slice(previousEnd, index));
    const previous = lines.at(-1);
    at += gap;
    previousEnd = index + raw.length;
    if (raw.length >= 3 && "-=_*".includes(raw[0]!) && !/[^-=_*\s]/.test(raw)) {
      if (previous?.at === at - 1) previous.isUnderlined = true;
      continue;
    }
    const isItem = index > 0 && text[index - 1] !== "\n";
    const line = {
      text: unwrap(raw),
      at,
      isItem,
      startsBlock: !previous || gap > 1,
      isUnderlined: false,
    };
    lines.push(line);
  }
  return lines;
}

export function markedHeading({
  text,
  isUnderlined,
  isItem,
}: Pick<Line, "text"> & Partial<Line>): string | undefined {
  // Bold text after a bullet is emphasis, not a heading.
  if (text.length > 200 || (isItem && text.startsWith("**"))) return undefined;
  const marked =
    /^(?:#{1,6}(?![\d#])|\[(?=.*\]$)|\*\*(?=.*\*\*:?$)|={2,}|-{2,}(?=.*--$))(.+?)[\]*=#:-]*$|^(.+):$/.exec(
      text,
    );
  return marked ? (marked[1] ?? marked[2])!.trim() : isUnderlined ? text : undefined;
}
