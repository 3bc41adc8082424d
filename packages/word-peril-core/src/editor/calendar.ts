import { dateOf, dayAt } from "../daily/days";
import { crowdedDate, scheduleOf } from "../daily/schedule";
import type { Note } from "../text/note";

/** What a daily game of a list would play. */
export interface Calendar {
  /** The days from today on. A day is a repeat if all its answers have been used before. */
  days: { date: string; answers: string[]; isDated: boolean; isRepeat: boolean }[];
  /** The first day with a repeat, or with nothing, if that comes within three years. */
  runsOutOn?: string;
  /** Present if some date has more puzzles than one day plays. */
  warning?: Note;
}

const [daysShown, daysSearched] = [60, 1096];

export function calendarOf(
  items: readonly { text: string; date?: string }[],
  now: number,
  perDay: number,
): Calendar {
  const [today, schedule] = [dayAt(now), scheduleOf(items)];
  const seen = new Set(items.filter(({ date }) => date && date < dateOf(today)));
  const calendar: Calendar = { days: [], warning: crowdedDate(items, perDay) };
  for (let ahead = 0; ahead < (calendar.runsOutOn ? daysShown : daysSearched); ahead++) {
    const [date, due] = [dateOf(today + ahead), schedule(today + ahead, perDay)];
    const isRepeat = due.every((item) => seen.has(item));
    for (const item of due) seen.add(item);
    if (isRepeat) calendar.runsOutOn ??= date;
    if (ahead < daysShown)
      calendar.days.push({
        date,
        answers: due.map(({ text }) => text),
        isDated: due[0]?.date === date,
        isRepeat,
      });
  }
  return calendar;
}
