import type { Found, Warn } from "../entries";
import { isSum, isTermAndMeaning, isUsualClue, repetition, share } from "../likeness";
import type { ListOptions } from "../options";
import { readTable } from "../table/read";
import type { Row } from "../table/rows";
import { joinLabelled, splitAsked, splitQuestion } from "./asked";
import type { Headings } from "./headings";
import type { Line } from "./lines";
import { findMark, splitAtMark, withPlainDashes } from "./marks";

/** The mark between the halves of most lines. "?" stands for questions, sums and meanings in any mixture. */
function findSeparator(lines: readonly Line[], headings: Headings): string | undefined {
  const texts = lines.slice(0, 2000).map(({ text }) => withPlainDashes(text));
  if (share(texts, splitQuestion) >= 0.5) return "?";
  // The first line may be a title.
  const mark = findMark(texts) ?? (texts.length > 2 ? findMark(texts.slice(1)) : undefined);
  if (!mark)
    return share(texts, splitAsked) >= 0.66 && texts.some((text) => splitQuestion(text) ?? isSum(text))
      ? "?"
      : undefined;
  if (mark !== ":" || headings.size === 0) return mark;
  // Titles are full of colons, so under a heading it takes more to split them.
  const pairs = texts.flatMap((text) => [splitAtMark(text, mark)].filter((pair) => pair !== undefined));
  const firsts = pairs.map(([first]) => first);
  return repetition(firsts) >= 0.2 ||
    firsts.some(isUsualClue) ||
    share(pairs, (pair) => isTermAndMeaning(...pair)) > 0.5 ||
    share(firsts, (first) => /^\p{Ll}\S*$/u.test(first)) > 0.8
    ? mark
    : undefined;
}

/** Reads lines that each hold a clue and a puzzle, if that is what most are. */
export function readPairs(
  all: Line[],
  marked: Headings,
  options: ListOptions,
  warn: Warn,
): Found | undefined {
  // Below `thing: oil can`, `place:` is one more pair, with a half missing.
  const startsWithPair = all[0] !== undefined && !marked.has(all[0]) && splitAtMark(all[0].text, ":");
  const headings: Headings = new Map(
    [...marked].filter(([line]) => !(startsWithPair && line.text.endsWith(":") && !line.startsBlock)),
  );
  const lines = all.filter((line) => !headings.has(line));
  const labelled = options.separator && options.separator !== "\n" ? undefined : joinLabelled(lines);
  const separator = labelled ? "\n" : options.separator || findSeparator(lines, headings);
  if (!separator || (separator === "\n" && !labelled)) return undefined;

  const split = ({ text, at }: Line): Row =>
    separator === "?"
      ? { cells: [text], ...splitAsked(text), at }
      : { cells: splitAtMark(separator === "-" ? withPlainDashes(text) : text, separator) ?? [text], at };
  const rows = labelled ?? lines.map(split);
  const waiting = [...headings].reverse();
  let heading: string | undefined;
  for (const row of rows) {
    while (waiting.length > 0 && waiting.at(-1)![0].at < row.at) heading = waiting.pop()![1];
    if (heading) row.heading = heading;
  }
  // In "1 = one" the number is no row number.
  const spellsNumbers = separator === "=" && share(rows, ({ cells }) => /^\d+ *$/.test(cells[0]!)) > 0.8;
  const isOrdered = labelled !== undefined || separator === "?" || spellsNumbers;
  const found = readTable(rows, { ...options, isSplit: true, isOrdered }, warn);
  const isTitled = headings.has(all[0]!) && (headings.size === 1 || headings.has(all[1]!));
  return { ...found, separator, title: isTitled ? headings.get(all[0]!) : found.title };
}
