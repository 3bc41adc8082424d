// A report in words, for the screen, the clipboard, paper and a CSV file alike.
import type { Report } from "word-peril-core/cannon";
import type { CannonStrings } from "../../locales/en";
import { minutesAndSeconds } from "../../stage/labels";
import type { Table } from "../../stage/output";

/** Rounded down, so that 100% means no slip and 90% a pass. */
const percent = (share: number | undefined): string =>
  share === undefined ? "–" : `${Math.floor(share * 100 + 1e-9)}%`;

export const subjectOf = (
  { mode, list, lesson }: Pick<Report, "mode" | "list" | "lesson">,
  strings: CannonStrings,
): string => list || (lesson ? strings.lessonName(lesson) : strings[mode]);

export function outcomeOf({ isWon, isStopped, stars }: Report, strings: CannonStrings): string {
  if (!isWon) return isStopped ? strings.stopped : strings.gameOver;
  return stars === undefined ? strings.won : stars > 0 ? strings.lessonPassed : strings.lessonNotPassed;
}

export function figuresOf(report: Report, strings: CannonStrings): [string, string | number][] {
  const { mode, score, seconds } = report;
  const isThinking = mode === "maths" || mode === "trivia";
  const figures: [string, string | number][] = [
    [strings.score, score],
    [strings.time, minutesAndSeconds(seconds)],
    isThinking
      ? [strings.answersPerMinute, Math.round((score * 60) / (seconds || 1))]
      : [strings.wordsPerMinute, Math.round(report.wordsPerMinute)],
  ];
  if (mode === "lessons") return [...figures, [strings.keysRight, percent(report.keysRight)]];
  return [
    ...figures,
    [isThinking ? strings.accuracy : strings.spelling, percent(report.accuracy)],
    [strings.aim, percent(report.aim)],
  ];
}

export function troubleTable({ items }: Report, strings: CannonStrings): Table {
  return [
    [
      strings.reportItem,
      strings.reportAnswer,
      strings.reportLanded,
      strings.reportMissed,
      strings.reportTyped,
      strings.reportMisaimed,
    ],
    ...items.map(({ shown, answer, landed, missed, typed, misaimed }) => [
      shown,
      answer,
      landed,
      missed,
      typed.join(" · "),
      misaimed,
    ]),
  ];
}

/** The report's findings that fit no row of the table, as pairs of label and text. */
export function remarksOf(
  { strays, unreached, unreachedCount }: Report,
  strings: CannonStrings,
): [string, string][] {
  const remarks: [string, readonly string[]][] = [
    [strings.reportStrays, strays],
    [
      strings.reportUnreached(unreachedCount),
      unreachedCount > unreached.length ? [...unreached, "…"] : unreached,
    ],
  ];
  return remarks.filter(([, texts]) => texts.length > 0).map(([name, texts]) => [name, texts.join(" · ")]);
}

export function reportTables(report: Report, strings: CannonStrings): [summary: Table, troubles: Table] {
  const { mode, listen, layout, size, stars } = report;
  const way = listen
    ? strings[listen === "heard" ? "listen" : "listenShown"]
    : mode === "own" && report.isPractice && strings.practice;
  return [
    [
      [strings.report, outcomeOf(report, strings)],
      [strings.reportDate, strings.dateAndTime(report.time)],
      [strings.reportName, report.name],
      [strings.reportList, subjectOf(report, strings)],
      ...(size === undefined ? [] : [[strings.reportSize, size]]),
      [strings.mode, way ? `${strings[mode]}: ${way}` : strings[mode]],
      layout ? [strings.keyboard, layout.toUpperCase()] : [strings.level, strings.levelName(report.level)],
      ...figuresOf(report, strings),
      ...(stars === undefined ? [] : [[strings.reportStars, stars]]),
      ...(report.mistyped.length > 0 ? [[strings.reportLetters, report.mistyped.join(" ")]] : []),
      ...remarksOf(report, strings),
    ],
    troubleTable(report, strings),
  ];
}

/** Tab-separated text. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export const asPastedText = (rows: Table): string =>
  rows.map((cells) => cells.map((cell) => String(cell).replace(/^(?=[=+\-@"])/, "'")).join("\t")).join("\n");
