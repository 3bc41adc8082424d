import type { GameView } from "./view";

/** Every player from first to last. Equal scores share a place. */
export function standings({
  players,
}: GameView): { player: number; place: number; name: string; score: number }[] {
  const sorted = players
    .map(({ name, score }, player) => ({ player, place: 0, name, score }))
    .sort((a, b) => b.score - a.score);
  for (const [index, each] of sorted.entries())
    each.place = sorted[index - 1]?.score === each.score ? sorted[index - 1]!.place : index + 1;
  return sorted;
}
