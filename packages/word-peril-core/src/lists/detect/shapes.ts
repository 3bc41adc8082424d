import { note } from "../../text/note";
import type { Line } from "../grid/lines";
import { labelOf } from "../grid/shapes";
import type { SheetPlan } from "../plan";
import type { Part } from "../planner";
import { namesPuzzles } from "../grid/column-names";
import { isQuestion } from "../grid/likeness";
import { findMark } from "./separator";

type Shape = Pick<SheetPlan, "form" | "size">;

export function givenShape({ options: { linesPerEntry = 1, answersFollow } }: Part): Shape | undefined {
  return answersFollow
    ? { form: "halves" }
    : linesPerEntry > 1
      ? { form: "blocks", size: linesPerEntry }
      : undefined;
}

/** Labelled blocks, questions above their answers, or one line of many words. */
export function detectShape(lines: readonly Line[], { planner, options, warn }: Part): Shape | undefined {
  if (planner.isVersion1 || options.separator || options.linesPerEntry || lines.length === 0)
    return undefined;
  const labels = lines.map(labelOf);
  const size = labels.indexOf(labels[0], 1);
  const isRegular = labels.every((label, index) => label && label === labels[index % size]);
  if (size > 2 && size <= 20 && isRegular && labels.slice(0, size).some((label) => namesPuzzles(label!)))
    return { form: "blocks", size };
  const half = Math.floor(lines.length / 2);
  const isParted = lines.length % 2 === 0 || /:$|^answers?\b/i.test(lines[half]!.text);
  const areCells =
    [",", ";", "|"].some((mark) => lines.every(({ text }) => text.includes(mark))) ||
    findMark(lines.map(({ text }) => text));
  if (
    half > 1 &&
    isParted &&
    !areCells &&
    lines.every(({ text }, index) => isQuestion(text) === index < half)
  ) {
    warn(note("assumed-halves", "The lines under the questions were read as their answers."), lines[0]!.at, {
      linesPerEntry: 1,
    });
    return { form: "halves" };
  }
  // Split one line of ten or more words only if it is too long for the default board's 56 tiles.
  if (
    lines.length > 1 ||
    !/^(?:\p{L}+ +){9,}\p{L}+$/u.test(lines[0]!.text.slice(0, 2000).trim()) ||
    lines[0]!.text.length < 57
  )
    return undefined;
  warn(note("assumed-words", "Each cell was read as an entry of its own."), 1, { separator: "none" });
  return { form: "words" };
}
