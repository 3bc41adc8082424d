import type { GameView } from "./view";

/** Every player from first to last. Equal scores share a place. */
export function standings({
  players,
}: GameView): { player: number; place: number; name: string; score: number }[] {
  return players
    .map(({ name, score }, player) => ({
      player,
      place: 1 + players.filter((other) => other.score > score).length,
      name,
      score,
    }))
    .sort((a, b) => a.place - b.place);
}
