import { cleanName } from "../../text/name";
import type { PlayerSetup } from "../game/events";
import { idOf, nameOf } from "../game/players";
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

export interface Player {
  id: string;
  name: string;
}

/** Gives each name an id. A known name keeps its id, and so does a renamed player if there is only one. */
export function identify(
  old: readonly Player[],
  given: readonly PlayerSetup[],
  newId: () => string,
): Player[] {
  const [names, ids] = [given.map(nameOf), given.map(idOf)];
  const free = new Set(old.filter(({ id }) => !ids.includes(id)));
  const take = (index: number, player: Player | undefined): unknown =>
    !ids[index] && player && free.delete(player) && (ids[index] = player.id);
  names.forEach((name, index) => old[index]?.name === name && take(index, old[index]));
  names.forEach(
    (name, index) =>
      name &&
      !ids[index] &&
      take(
        index,
        [...free].find((each) => each.name === name),
      ),
  );
  if (free.size === 1) old.forEach((player, index) => index < names.length && take(index, player));
  return names.map((name, index) => ({ id: ids[index] ?? newId(), name }));
}
