import { dateOf, dayOf, isCalendarDate } from "../daily/days";
import { keyOf } from "../text/key";
import { note } from "../text/note";
import { isDate } from "./grid/likeness";
import type { Entry, Reading, Warn } from "./entries";
import type { Planner } from "./planner";
import { keyWithClue } from "./puzzle-keys";

export const namesDates = (name: string): boolean =>
  /^\s*(?:(?:play|publish|puzzle)[ _-]?)?(?:date|day|datum|fecha|data|tanggal)\s*$/i.test(name);

const bare = (word: string): string => word.toLowerCase().normalize("NFD").replace(/\P{L}/gu, "");
let monthNames: string[][] | undefined;

/** The month, from 1, that a word names or begins, in any of the interface's languages. Else 0. */
function monthNamed(word: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    ["en", "es", "de", "fr", "pt", "id"].map((code) =>
      bare(new Date(2000, month).toLocaleString(code, { month: "long" })),
    ),
  );
  const start = bare(word);
  return start.length < 3
    ? 0
    : monthNames.findIndex((names) => names.some((name) => name.startsWith(start))) + 1;
}

function dateFrom(written: string, isDayFirst: boolean): string | undefined {
  const text = written.slice(0, 60).replace(/[ T]\d\d?:\d\d.*/, "");
  // A spreadsheet's serial number for a day from 2009 to 2064, in a cell with no date format.
  if (/^[45]\d{4}$/.test(text)) return dateOf(dayOf("1899-12-30") + Number(text));
  const numbers = text.match(/\d+/g) ?? [];
  // Take the last match, since a weekday can look like a month: "mar" is also Spanish "martes".
  const named = text
    .match(/\p{L}+/gu)
    ?.map(monthNamed)
    .findLast(Boolean);
  if (numbers.length !== (named ? 2 : 3)) return undefined;
  const isYearFirst = numbers[0]!.length === 4;
  const year = (isYearFirst ? numbers.shift() : numbers.pop())!;
  const [month, day] = named ? [named, numbers[0]] : isDayFirst && !isYearFirst ? numbers.reverse() : numbers;
  const date = `${year.length === 2 ? "20" : ""}${year}-${[month, day].map((part) => `${part}`.padStart(2, "0")).join("-")}`;
  return isCalendarDate(date) ? date : undefined;
}

/**
 * Whether dates put the day or the month first. The order that reads more of them wins. In a tie,
 * the one that keeps them closer together wins.
 */
function detectOrder(dated: Entry[], warn: Warn): "day" | "month" | "none" {
  const sample = dated.slice(0, 2000);
  const [byDay, byMonth] = [true, false].map((isDayFirst) =>
    sample.map(({ date }) => dateFrom(date!, isDayFirst)),
  ) as [(string | undefined)[], (string | undefined)[]];
  const [one, other] = [byDay, byMonth].map((dates) =>
    dates.flatMap((date) => (date ? dayOf(date) : [])),
  ) as [number[], number[]];
  if (one.length !== other.length) return one.length > other.length ? "day" : "month";
  if (one.length === 0) return "none";
  const span = (days: number[]): number => Math.max(...days) - Math.min(...days);
  const isDayFirst = span(one) <= span(other);
  const unsure = byDay.findIndex((date, index) => date !== byMonth[index]);
  if (unsure >= 0)
    warn(
      note(
        "assumed-dates",
        'Day and month could be either way round, and "{text}" was read as {date}. If that is wrong, write the dates as 2027-01-31.',
        {
          text: sample[unsure]!.date!,
          date: (isDayFirst ? byDay : byMonth)[unsure]!,
        },
      ),
      sample[unsure]!.at,
    );
  return isDayFirst ? "day" : "month";
}

function takeListedDates({ entries, dates = [] }: Reading, warn: Warn): void {
  if (dates.length === 0) return;
  // In reverse, so that a name stands for the first entry that has it.
  const lastFirst = entries.toReversed();
  const byText = new Map([
    ...lastFirst.map((entry) => [keyWithClue(entry), entry] as const),
    ...lastFirst.map((entry) => [keyOf(entry.text), entry] as const),
  ]);
  for (const { text, date, at } of dates) {
    const entry = byText.get(keyOf(text));
    if (entry) entry.date = date;
    else warn(note("bad-date/no-puzzle", '"{text}" has a date, but is not among the puzzles.', { text }), at);
  }
}

/** Rewrites each entry's date as 2027-01-31. A row whose date cannot be read is left out, or it would play on the wrong day. */
export function readDates(reading: Reading, planner: Planner, warn: Warn): void {
  takeListedDates(reading, warn);
  const dated = reading.entries.filter(({ date }) => date !== undefined);
  if (dated.length === 0) return;
  const order = planner.decide(
    "dates",
    "",
    () => detectOrder(dated, warn),
    (kept) => kept !== "none",
  );
  if (order === "none") {
    // A column of weekdays or of years in history is no schedule.
    const first = dated.find(({ date }) => isDate(date!));
    if (first)
      warn(
        note(
          "bad-date/all",
          'The dates, such as "{text}", cannot be read, so a daily game will not follow them. Write them as 2027-01-31.',
          { text: first.date! },
        ),
        first.at,
      );
    for (const entry of dated) delete entry.date;
    return;
  }
  reading.entries = reading.entries.filter((entry) => {
    const { text, date, at } = entry;
    if (date === undefined) return true;
    entry.date = dateFrom(date, order === "day");
    if (!entry.date)
      warn(
        note("bad-date", '"{text}" was left out, because "{date}" is not a date. Write it as 2027-01-31.', {
          text,
          date,
        }),
        at,
      );
    return entry.date;
  });
}
