import { hashText } from "./text/hash";

/** The number of the local calendar day at a time, from 1 January 1970. */
export function dayAt(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
}

/** Shuffled the same way for everyone, whatever order the items came in. */
export function inDailyOrder(items: Iterable<string>): string[] {
  // Hashed twice, or items that differ in a last letter would stay together.
  const ranked = [...new Set(items)].map((item) => ({ item, rank: hashText(item, hashText(item) >>> 7) }));
  return ranked.sort((a, b) => a.rank - b.rank || (a.item < b.item ? -1 : 1)).map(({ item }) => item);
}

/** Days go round the list in turn, so nothing comes again until all of it has. */
export function itemOfDay<T>(items: readonly T[], day: number, perDay = 1, index = 0): T {
  return items.at((day * Math.min(perDay, items.length) + index) % items.length)!;
}
