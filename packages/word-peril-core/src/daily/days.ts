const dayLength = 86_400_000;

/** The number of the local calendar day at a time, from 1 January 1970. */
export function dayAt(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / dayLength;
}

export const startOfDay = (day: number): number => new Date(1970, 0, 1 + day).getTime();

export const dateOf = (day: number): string => new Date(day * dayLength).toISOString().slice(0, 10);

export const dayOf = (date: string): number => Date.parse(date) / dayLength;

/** Whether a value is a real date, written as 2027-01-31. */
export const isCalendarDate = (date: unknown): date is string =>
  typeof date === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  !Number.isNaN(dayOf(date)) &&
  dateOf(dayOf(date)) === date;

/**
 * When to check next for a new day: at midnight or in a minute, whichever is sooner. One long timer
 * would be late, because timers stop while a device sleeps.
 */
export const nextLookAt = (now: number): number => Math.min(now + 60_000, startOfDay(dayAt(now) + 1));

/** A day's game that was begun before midnight goes on for two hours after it. */
export const isStillOpen = (day: number, now: number): boolean => day >= dayAt(now - 2 * 3_600_000);
