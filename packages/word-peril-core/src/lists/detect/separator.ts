import { joinLabelled, splitAsked, splitQuestion } from "../grid/asked";
import type { Line } from "../grid/lines";
import { marksIn, splitAtMark, withPlainDashes } from "../grid/marks";
import { isSum, isTermAndMeaning, isCommonCategory, repetition, share } from "../grid/likeness";

export function findMark(lines: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const line of lines)
    for (const mark of new Set(marksIn(line))) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const [mark, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isShared = count >= lines.length * 0.66 && (count > 1 || mark === ":" || mark === "=");
  return isShared && share(lines, (line) => splitAtMark(line, mark!)?.[1]) >= 0.5 ? mark : undefined;
}

/**
 * Whether most lines are questions, sums or definitions, or some are and the rest are single words.
 */
function areAsked(texts: string[]): boolean {
  const others = texts.filter((text) => !splitAsked(text));
  const asks = (text: string): unknown => splitQuestion(text) ?? (isSum(text) && text.includes("="));
  return others.length <= texts.length / 3
    ? texts.some(asks)
    : share(others, (text) => !text.includes(" ")) >= 0.8 &&
        texts.some((text) => asks(text) || splitAsked(text)?.role);
}

/**
 * The separator between the clue and the answer in most lines. "?" stands for any mix of questions,
 * sums and definitions, and "\n" for labelled lines such as `Q:` and `A:`.
 */
export function findSeparator(lines: readonly Line[], hasHeadings: boolean): string | undefined {
  if (share(joinLabelled(lines.slice(0, 200)), ({ cells }) => cells.length > 1) > 0.6) return "\n";
  const texts = lines.slice(0, 2000).map(({ text }) => withPlainDashes(text));
  if (share(texts, splitQuestion) >= 0.5) return "?";
  // In "12 : 4 = 3" the colon divides.
  if (share(texts, (text) => /^[\d.,]+ ?: ?[\d.,]+ = /.test(text)) >= 0.5) return "=";
  // The first line may be a title.
  const mark = findMark(texts) ?? (texts.length > 2 ? findMark(texts.slice(1)) : undefined);
  if (!mark) return areAsked(texts) ? "?" : undefined;
  if (mark !== ":" || !hasHeadings) return mark;
  // Titles often contain colons, so in a list with headings ask for more evidence before splitting.
  const pairs = texts.flatMap((text) => [splitAtMark(text, mark)].filter((pair) => pair !== undefined));
  const firsts = pairs.map(([first]) => first);
  return repetition(firsts) >= 0.2 ||
    firsts.some(isCommonCategory) ||
    share(pairs, (pair) => isTermAndMeaning(...pair)) > 0.5 ||
    share(firsts, (first) => /^\p{Ll}\S*$/u.test(first)) > 0.8
    ? mark
    : undefined;
}
