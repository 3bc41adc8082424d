import { cleanName } from "../../text/name";
import type { NameProblem } from "./protocol";
import type { Settings } from "./settings";

/** A name that two players have, whatever its case. */
export function repeatedName(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => name.trim() && seen.size === seen.add(name.trim().toUpperCase()).size)?.trim();
}

export function nameProblemOf({ players, computers }: Settings, seats: number): NameProblem | undefined {
  const people = players.map(cleanName).filter(Boolean);
  const all = [...people, ...computers.map(({ name }) => name)];
  const name = repeatedName(all);
  if (people.length === 0) return { code: "no-name" };
  if (all.length > seats) return { code: "too-many", count: all.length };
  return name ? { code: "same-name", name } : undefined;
}
