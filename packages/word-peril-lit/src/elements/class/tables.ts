// The class record as rows, for the page, paper and a CSV file alike.
import type { ClassReport, Outcome, Result } from "word-peril-core/results";
import type { Strings } from "../../stage/homework";
import { minutesAndSeconds } from "../../stage/labels";
import type { Table } from "../../stage/output";

export type Pupil = ClassReport["pupils"][number];

export const outcomeOf = ({ items }: Pupil, item: number): Outcome => items[item]?.outcome ?? "absent";

/** The column names. An answer that appears twice also shows its clue. */
export function namesOf({ items }: ClassReport): string[] {
  const [seen, twice] = [new Set<string>(), new Set<string>()];
  for (const { answer } of items) (seen.has(answer) ? twice : seen).add(answer);
  return items.map(({ clue, answer }) => (clue && twice.has(answer) ? `${answer} (${clue})` : answer));
}

const doneIn = ({ items }: Result, strings: Strings): string =>
  strings.wordsDone(items.filter(({ outcome }) => outcome !== "absent").length, items.length);

export function progressOf({ results }: Pupil, strings: Strings): string {
  const last = results.at(-1)!;
  return `${doneIn(last, strings)}${last.isFinished ? "" : ` · ${strings.unfinished}`}`;
}

/** `cell` formats one outcome. `words` selects the columns, so that printing can split a wide table. */
export function gridTable(
  report: ClassReport,
  strings: Strings,
  cell: (outcome: Outcome, typed: readonly string[]) => string,
  words = [...report.items.keys()],
): Table {
  const names = namesOf(report);
  return [
    [strings.pupil, strings.progress, ...words.map((item) => names[item]!)],
    ...report.pupils.map((pupil) => [
      pupil.name,
      progressOf(pupil, strings),
      ...words.map((item) => cell(outcomeOf(pupil, item), pupil.items[item]?.typed ?? [])),
    ]),
  ];
}

export function hardestTable(report: ClassReport, strings: Strings): Table {
  const names = namesOf(report);
  return [
    [strings.word, strings.rightAtOnce, strings.typedInstead],
    ...report.hardest.slice(0, 10).map(({ item, met, right, typed }) => [
      names[item]!,
      `${Math.round((100 * right) / met)}%`,
      typed
        .slice(0, 5)
        .map(({ text, count }) => (count > 1 ? `${text} ×${count}` : text))
        .join(", "),
    ]),
  ];
}

export const historyTable = ({ results }: Pupil, strings: Strings, language: string): Table => [
  [strings.lastPlayed, strings.progress, strings.rightAtOnce, strings.timeTaken],
  ...results.map((result) => [
    new Date(result.time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    doneIn(result, strings),
    result.items.filter(({ outcome }) => outcome === "right").length,
    minutesAndSeconds(result.seconds),
  ]),
];
