import type { SessionSnapshot } from "word-peril-core";

export function nameFields({ settings: { players } }: SessionSnapshot): string[] {
  return Array.from({ length: Math.max(3, players.length) }, (_, index) => players[index] ?? "");
}

/** A name that two players have, whatever its case. */
export function sharedName(names: readonly string[]): string | undefined {
  const keys = names.map((name) => name.trim().toUpperCase());
  return names.find((_, index) => keys[index] && keys.indexOf(keys[index]) < index)?.trim();
}

export function sharedNameField({
  settings: { players, computers = [] },
}: SessionSnapshot): string | undefined {
  return sharedName([...players, ...computers.map(({ name }) => name)]);
}
