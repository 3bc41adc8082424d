import { note } from "../../text/note";
import { bulletKinds, bulletPattern, dropBullets } from "../grid/bullets";
import { splitLines } from "../grid/lines";
import { splitNumberedColumns } from "../grid/numbered-columns";
import { joinQuiz, joinTicked } from "../grid/quiz";
import type { Row } from "../grid/rows";
import type { Bullet, SheetPlan } from "../plan";
import type { Part } from "../planner";
import { delimiters, findDelimiter } from "./delimiter";
import { share } from "../grid/likeness";
import { detectShape, givenShape } from "./shapes";

const sampleSize = 100_000;
const patterns = bulletKinds.map((kind) => [kind, bulletPattern([kind])] as const);

export const hasTags = (text: string): boolean =>
  /<([a-z]{1,6})\b[^<>\n]{0,200}>[^<>\n]{1,500}<\/\1>|\w<br ?\/?>|\[sound:|<img src=/i.test(
    text.slice(0, sampleSize),
  );

/**
 * Whether the marks that start these lines are bullets. Numbers and letters must run in sequence,
 * because "1. FC Köln" and "A. A. Milne" are names.
 */
function areBullets(kind: Bullet, marks: string[]): boolean {
  if (kind === "symbol") return marks.length > 0;
  // The dash in `- 5 + 7` may be a minus.
  if (kind === "dash") return marks.filter((line) => !/^\s*\S\s+\d/.test(line)).length > 1;
  const labels = marks.map((line) => /\w+/.exec(line)![0]);
  if (kind === "roman") return labels[0] === "I" && labels[1] === "II";
  const ranks = labels.map((label) => (/\d/.test(label) ? Number(label) : parseInt(label, 36) - 9));
  const steps = ranks.filter((rank, index) => rank === ranks[index - 1]! + 1).length;
  if (kind === "bare")
    return (
      ranks.length > 2 &&
      steps > 0 &&
      ranks.every((rank, index) => rank === 1 || rank === ranks[index - 1]! + 1)
    );
  if (kind === "capital") return ranks[0] === 1 && ranks[1] === 2 && ranks[2] === 3;
  return steps > 0 && steps >= (ranks.length - 1) / 3;
}

function findBullets(text: string): Pick<SheetPlan, "bullets" | "outline"> {
  const lines = text.split("\n", 500).filter((line) => line.trim());
  const kinds = lines.map((line) => patterns.find(([, pattern]) => pattern.test(line))?.[0]);
  const isPlain = (kind: Bullet | undefined, index: number): boolean =>
    kind === "dash"
      ? !/^\s*\S\s+\d/.test(lines[index]!)
      : kind === "symbol" || kind === "number" || kind === "letter";
  // If most lines have a bullet, accept numbers out of sequence: the list may have been sorted.
  const areAll = kinds.filter(isPlain).length >= Math.max(2, lines.length * 0.7);
  const bullets = bulletKinds.filter(
    (kind) =>
      (areAll && kinds.some((each, index) => each === kind && isPlain(each, index))) ||
      areBullets(
        kind,
        lines.filter((_, index) => kinds[index] === kind),
      ),
  );
  const [first, ...rest] = kinds.filter((kind) => kind && bullets.includes(kind));
  const isOutline =
    first &&
    rest.includes(first) &&
    kinds.every((kind, index) => kind !== first || ![undefined, first].includes(kinds[index + 1]));
  return { bullets, outline: isOutline ? first : undefined };
}

/** Whether most questions have a marked choice, with room for the wrong ones beside it. */
const areTicked = (rows: Row[], lines: number): boolean =>
  rows.length > 1 &&
  share(rows, ({ cells, others = [] }) => cells.length > 1 && others.length < 3) > 0.7 &&
  lines >= rows.length * 3 &&
  lines <= rows.length * 9;

function isNumberedInColumns(text: string): boolean {
  // Only a worksheet is numbered this way, and a long text is not one.
  if (text.length > sampleSize) return false;
  const { numbers, hasColumns } = splitNumberedColumns(text);
  return (
    hasColumns &&
    numbers.length > 2 &&
    numbers.sort((a, b) => a - b).every((each, index) => each === numbers[0]! + index)
  );
}

/** `declared` is the delimiter that the file itself names. */
export function detectSheet(
  text: string,
  declared: string | undefined,
  part: Part,
): Omit<SheetPlan, "hasTags"> {
  const { options, warn } = part;
  const start = text.slice(0, sampleSize);
  const unsplit = { delimiter: "", bullets: [] };
  const bullets = findBullets(start);
  const plain = dropBullets(start, bullets);
  const shape =
    givenShape(part) ??
    (plain.includes("\t")
      ? undefined
      : detectShape(splitLines(plain).slice(0, text === start ? undefined : -1), part));
  if (shape) return { ...bullets, ...shape, delimiter: "" };
  if (!options.separator && (declared ?? "\t") === "\t") {
    const lines = splitLines(start).slice(0, 500);
    if (share(joinQuiz(lines), ({ cells }) => cells.length > 1) >= 0.5) {
      warn(
        note("assumed-quiz", "Each question was read with the choice that the line after its choices names."),
        1,
        { separator: "none" },
      );
      return { ...unsplit, form: "quiz" };
    }
    if (!part.planner.isVersion1 && areTicked(joinTicked(lines), lines.length)) {
      warn(
        note("assumed-quiz/ticked", "Each question was read with the choice that is marked under it."),
        1,
        { separator: "none" },
      );
      return { ...unsplit, form: "ticked" };
    }
    if (isNumberedInColumns(text)) return { ...unsplit, form: "numbered" };
  }
  const delimiter = options.separator || declared || findDelimiter(plain, options, warn) || "";
  const isTable = delimiters.includes(delimiter) || delimiter === declared;
  return {
    ...bullets,
    form: isTable ? "table" : options.allWords && !delimiter ? "words" : "lines",
    delimiter,
  };
}
