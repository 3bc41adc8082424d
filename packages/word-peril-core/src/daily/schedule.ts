import { type Note, note } from "../text/note";
import { dateOf, dayOf, isCalendarDate } from "./days";

const oddMultiplier = 0x9e3779b1;

/**
 * Picks a day's distinct indexes into a list, by linear hashing. Adding an item at the end then
 * changes only the days that get that item. At one item a day, none repeats within half the list's
 * length.
 */
function placesOfDay(count: number, day: number, perDay: number): number[] {
  const slots = 2 ** Math.ceil(Math.log2(count));
  const places = new Set<number>();
  for (let turn = day * perDay; places.size < Math.min(perDay, count); turn++) {
    const slot = (Math.imul(turn, oddMultiplier) >>> 0) % slots;
    places.add(slot < count ? slot : slot - slots / 2);
  }
  return [...places];
}

export type Schedule<T> = (day: number, perDay: number) => T[];

/**
 * A day gets the items dated for it. If there are none, it picks from the undated items, or failing
 * that from those whose date has passed. So a day before the first date may get nothing.
 */
export function scheduleOf<T extends { date?: string }>(items: readonly T[]): Schedule<T> {
  const undated = items.filter(({ date }) => !date);
  const dated = items.filter(({ date }) => date).sort((a, b) => dayOf(a.date!) - dayOf(b.date!));
  return (day, perDay) => {
    const date = dateOf(day);
    const due = dated.filter((item) => item.date! <= date);
    const own = due.filter((item) => item.date === date);
    const pool = undated.length > 0 ? undated : due;
    return own.length > 0
      ? own.slice(0, perDay)
      : placesOfDay(pool.length, day, perDay).map((place) => pool[place]!);
  };
}

/** A warning about the first date that has more than `perDay` items. */
export function crowdedDate(items: readonly { date?: string }[], perDay: number): Note | undefined {
  const counts = new Map<string, number>();
  for (const { date } of items) if (date) counts.set(date, (counts.get(date) ?? 0) + 1);
  const [date, count] = [...counts].find(([, count]) => count > perDay) ?? [];
  return date === undefined
    ? undefined
    : note(
        "crowded-date",
        "{date} has {count} puzzles, and a day plays only {most}. Give the others another date.",
        {
          date,
          count: count!,
          most: perDay,
        },
      );
}

export const nothingForDay = (day: number): Note =>
  note("no-daily-puzzle", "The list has no puzzle for {date}: all its dates are later.", {
    date: dateOf(day),
  });

/** Why a date that was asked for cannot be played, if it cannot. */
export function flawOfDate(date: string, today: number): Note | undefined {
  if (!isCalendarDate(date) || dayOf(date) < 0)
    return note("no-daily-puzzle/date", '"{text}" is not a date. Write it as 2027-01-31.', {
      text: String(date),
    });
  return dayOf(date) > today
    ? note("no-daily-puzzle/future", "{date} has not come yet.", { date })
    : undefined;
}
