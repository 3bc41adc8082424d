import { keyOf } from "../text/key";
import type { Outcome, Result, ResultItem } from "./result";

/** A grid of pupils and words. `outcomes[player][item]` is that pupil's latest outcome for that item. */
export interface ClassRecord {
  players: { name: string }[];
  items: Pick<ResultItem, "clue" | "answer">[];
  outcomes: Outcome[][];
}

/** A class record with each pupil's full results. The pupils are sorted by name. */
export interface ClassReport {
  pupils: {
    name: string;
    /** For each item, how it last went. */
    items: (ResultItem | undefined)[];
    /** The oldest first. */
    results: Result[];
  }[];
  items: ClassRecord["items"];
  /** The items that gave trouble, the hardest first. */
  hardest: {
    /** An index into `items`. */
    item: number;
    /** How many pupils were given it, and how many of those got it right first time. */
    met: number;
    right: number;
    /** What was typed instead, the commonest first. */
    typed: { text: string; count: number }[];
  }[];
}

export const itemKey = ({ clue = "", answer }: ClassRecord["items"][number]): string =>
  `${keyOf(clue)}\n${keyOf(answer)}`;

/** The latest version of each result, sorted oldest first. */
export function latestResults(results: readonly Result[]): Result[] {
  const oldestFirst = results.toSorted((a, b) => a.time - b.time);
  const latest = new Map(oldestFirst.map((result) => [result.id, result]));
  return [...latest.values()].sort((a, b) => a.time - b.time);
}

function joinResults(results: readonly Result[]): Omit<ClassReport, "hardest"> {
  const [pupils, places] = [new Map<string, ClassReport["pupils"][number]>(), new Map<string, number>()];
  const items: ClassRecord["items"] = [];
  for (const result of latestResults(results)) {
    const key = keyOf(result.player.name);
    if (!pupils.has(key)) pupils.set(key, { name: result.player.name, items: [], results: [] });
    const pupil = pupils.get(key)!;
    pupil.results.push(result);
    for (const item of result.items) {
      const [{ clue, answer, outcome }, name] = [item, itemKey(item)];
      if (!places.has(name)) places.set(name, items.push({ ...(clue && { clue }), answer }) - 1);
      if (outcome !== "absent") pupil.items[places.get(name)!] = item;
    }
  }
  return { items, pupils: [...pupils.values()] };
}

/** Adds results up. Pupils are joined by name and items by clue and answer, whatever the case and spacing. */
export function classRecord(results: readonly Result[]): ClassRecord {
  const { pupils, items } = joinResults(results);
  return {
    players: pupils.map(({ name }) => ({ name })),
    items,
    outcomes: pupils.map((pupil) => items.map((_, item) => pupil.items[item]?.outcome ?? "absent")),
  };
}

const trouble: Record<Outcome, number> = { right: 0, retried: 0.5, wrong: 1, unanswered: 1, absent: 0 };

/** The class record for a teacher to read: with each pupil's results, and the hardest words. */
export function classReport(results: readonly Result[]): ClassReport {
  const { pupils, items } = joinResults(results);
  const rated = items.map((_, item) => {
    const met = pupils.flatMap((pupil) => pupil.items[item] ?? []);
    const counts = new Map<string, number>();
    for (const text of met.flatMap(({ typed }) => [...new Set(typed)]))
      counts.set(text, (counts.get(text) ?? 0) + 1);
    const typed = [...counts].map(([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count);
    return {
      share: met.reduce((sum, { outcome }) => sum + trouble[outcome], 0) / met.length,
      row: { item, met: met.length, right: met.filter(({ outcome }) => outcome === "right").length, typed },
    };
  });
  return {
    items,
    pupils: pupils.sort((a, b) => a.name.localeCompare(b.name)),
    hardest: rated
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share)
      .map(({ row }) => row),
  };
}
