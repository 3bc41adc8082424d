import type { SessionSnapshot } from "word-peril-core";
import { run, type Tune } from "../../controllers/sound";

/** How long a wheel turns, in milliseconds. */
export const turningTime = 3600;

// The pegs pass ever more slowly.
const clicks: Tune = {
  wave: "square",
  notes: Array.from({ length: 36 }, (_, peg) => [
    14,
    (turningTime / 1000) * (1 - (1 - peg / 36) ** (1 / 3)),
    0.03,
  ]),
};

/** The sound of what has just changed. Undo, redo and resuming have none. */
export function tuneFor(
  { view, steps, spin, revision, settings }: SessionSnapshot,
  before: SessionSnapshot,
): Tune | undefined {
  const isNews = revision !== before.revision || (before.spin?.isTurning && !spin?.isTurning);
  if (!view || !steps || !isNews || !settings.sound) return undefined;
  if (spin?.isTurning) return clicks;
  const { last, leaders } = view;
  if (view.move?.type === "buzz") return run("square", 0.12, 9, 9, 9);
  if (view.move?.isTimed && last?.type !== "tilesRevealed" && last?.type !== "solved")
    return run("sawtooth", 0.3, -15, -15);
  switch (last?.type) {
    case "tilesRevealed":
      return run("sine", 0.08, 21);
    case "roundStarted":
      return run("sine", 0.09, 7, 12, 16, 19);
    case "letterFound":
      // One chime a tile, in step with the flips.
      return run("sine", 0.22, ...Array<number>(Math.min(last.count ?? 1, 8)).fill(21));
    case "letterMissed":
    case "letterRepeated":
      return run("sawtooth", 0.2, -15);
    case "solveMissed":
      return run("sawtooth", 0.2, -10, -15);
    case "turnPassed":
      return run("sine", 0.14, 7, 2);
    case "solved":
      return run("triangle", 0.1, 12, 16, 19, 24);
    case "gameEnded":
      return leaders.length > 0
        ? run("triangle", 0.14, 7, 12, 16, 19, 16, 19, 24, 24)
        : run("triangle", 0.2, 7, 4, 0);
    default:
      return undefined;
  }
}
