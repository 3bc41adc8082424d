import type { Puzzle } from "../../board/playable";
import { keyOf } from "../../text/key";
import type { Puzzleset } from "../puzzleset/puzzleset";

export const keysOf = (puzzles: readonly Puzzle[]): string[] => puzzles.map(({ text }) => keyOf(text));

const placesInFrozenLists = new WeakMap<readonly Puzzle[], Map<string, number[]>>();

/** Maps each answer's key to its indexes. Cached for frozen lists, so a round does not rescan the list. */
export function placesIn(puzzles: readonly Puzzle[]): Map<string, number[]> {
  const known = placesInFrozenLists.get(puzzles);
  if (known) return known;
  const places = new Map<string, number[]>();
  keysOf(puzzles).forEach((key, place) => places.get(key)?.push(place) ?? places.set(key, [place]));
  if (Object.isFrozen(puzzles)) placesInFrozenLists.set(puzzles, places);
  return places;
}

/** The indexes of the played puzzles, in order. */
function playedPlaces({ puzzles }: Puzzleset, played: ReadonlySet<string>): number[] {
  const places = placesIn(puzzles);
  return [...played].flatMap((key) => places.get(key) ?? []).sort((a, b) => a - b);
}

/** Picks an unplayed puzzle by `share`, from 0 (the first) to 1 (the last). */
export function unplayedAt(set: Puzzleset, played: ReadonlySet<string>, share: number): Puzzle | undefined {
  const taken = playedPlaces(set, played);
  const left = set.puzzles.length - taken.length;
  if (left === 0) return undefined;
  let place = Math.min(Math.floor(share * left), left - 1);
  for (const each of taken) if (each <= place) place++;
  return set.puzzles[place];
}

/** Counts the unplayed answers. An answer that is listed under two clues counts once. */
export function roundsLeft({ puzzles }: Puzzleset, played: Iterable<string>): number {
  const places = placesIn(puzzles);
  return places.size - [...played].filter((key) => places.has(key)).length;
}

/** The puzzles for a daily game. A repeated answer is kept only where it has a new date. */
export function dailyPuzzles(puzzles: readonly Puzzle[]): Puzzle[] {
  const kept = [...placesIn(puzzles).values()].flatMap((places) =>
    places.filter((place, index) => {
      const { date } = puzzles[place]!;
      return index === 0 || (date && places.findIndex((other) => puzzles[other]!.date === date) === index);
    }),
  );
  return kept.sort((a, b) => a - b).map((place) => puzzles[place]!);
}
