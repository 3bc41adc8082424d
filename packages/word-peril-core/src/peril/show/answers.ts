import type { Puzzle } from "../../board/playable";
import { keyOf } from "../../text/key";
import type { Puzzleset } from "../puzzleset/puzzleset";

export const keysOf = (puzzles: readonly Puzzle[]): string[] => puzzles.map(({ text }) => keyOf(text));

const placesInFrozenLists = new WeakMap<readonly Puzzle[], Map<string, number[]>>();

/** Where each key stands in a list. A session's list is frozen, so a round costs no look-up for each of its puzzles. */
export function placesIn(puzzles: readonly Puzzle[]): Map<string, number[]> {
  const known = placesInFrozenLists.get(puzzles);
  if (known) return known;
  const places = new Map<string, number[]>();
  keysOf(puzzles).forEach((key, place) => places.get(key)?.push(place) ?? places.set(key, [place]));
  if (Object.isFrozen(puzzles)) placesInFrozenLists.set(puzzles, places);
  return places;
}

/** The places of the played puzzles, in order. */
function playedPlaces({ puzzles }: Puzzleset, played: ReadonlySet<string>): number[] {
  const places = placesIn(puzzles);
  return [...played].flatMap((key) => places.get(key) ?? []).sort((a, b) => a - b);
}

/** The puzzle that stands a share of the way through the unplayed ones. */
export function unplayedAt(set: Puzzleset, played: ReadonlySet<string>, share: number): Puzzle | undefined {
  const taken = playedPlaces(set, played);
  const left = set.puzzles.length - taken.length;
  if (left === 0) return undefined;
  let place = Math.min(Math.floor(share * left), left - 1);
  for (const each of taken) if (each <= place) place++;
  return set.puzzles[place];
}

/** An answer that stands under two clues gives one round. */
export function roundsLeft({ puzzles }: Puzzleset, played: Iterable<string>): number {
  const places = placesIn(puzzles);
  return places.size - [...played].filter((key) => places.has(key)).length;
}

/** What a daily game picks from. An answer comes once, or else once for each date that it has. */
export function dailyPuzzles(puzzles: readonly Puzzle[]): Puzzle[] {
  const kept = [...placesIn(puzzles).values()].flatMap((places) =>
    places.filter((place, index) => {
      const { date } = puzzles[place]!;
      return index === 0 || (date && places.findIndex((other) => puzzles[other]!.date === date) === index);
    }),
  );
  return kept.sort((a, b) => a - b).map((place) => puzzles[place]!);
}
