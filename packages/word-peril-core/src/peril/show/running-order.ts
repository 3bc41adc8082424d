// Which game the settings ask for, and which puzzles they keep for which round.
import type { Puzzle } from "../../board/playable";
import { keyOf } from "../../text/key";
import { placesIn, roundsLeft } from "./answers";
import type { SettingsLayers } from "./settings";
import { playableSet, type Show } from "./state";
import { wantedIn } from "./variant-name";

/** The full name of the variant that the next game needs. */
export function wantedVariant({ defaults, chosen }: SettingsLayers, show: Show): string {
  const {
    variantName: name = show.given.variantName,
    runningOrder,
    prizes = [],
  } = { ...defaults, ...chosen };
  const order = name === "programme" ? runningOrder : undefined;
  const set = order?.length === 0 && playableSet(show);
  const more = {
    ...(order?.length && { parts: order.map(({ variant, rounds }) => ({ variant, rounds })) }),
    ...(set && { puzzles: roundsLeft(set, show.played) || roundsLeft(set, []) }),
    ...(name && prizes.length > 0 && { prizes }),
  };
  return Object.keys(more).length > 0 ? JSON.stringify({ name, ...more }) : name;
}

export const variantProblemOf = (show: Show): string | undefined =>
  !show.match && show.missingVariant?.name === wantedVariant(show.settings, show)
    ? show.missingVariant.problem
    : undefined;

/** The puzzle that is pinned to each round, from 0. A pin counts once, and only if its puzzle fits the board. */
export function pinsOf(show: Show): Map<number, Puzzle> {
  const { runningOrder = [] } = { ...show.settings.defaults, ...show.settings.chosen };
  const [pins, keys] = [new Map<number, Puzzle>(), new Set<string>()];
  if (runningOrder.length === 0 || !wantedIn(show.variant?.name ?? "").parts) return pins;
  let first = 0;
  for (const { rounds, pinned = [] } of runningOrder) {
    for (const [round, index] of pinned.slice(0, rounds).entries()) {
      const puzzle = show.set?.puzzles[index ?? -1];
      const key = puzzle && keyOf(puzzle.text);
      if (!key || keys.has(key) || !placesIn(playableSet(show)!.puzzles).has(key)) continue;
      keys.add(key);
      pins.set(first + round, puzzle);
    }
    first += rounds;
  }
  return pins;
}
