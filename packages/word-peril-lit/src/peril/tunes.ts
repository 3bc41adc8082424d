import type { SessionSnapshot } from "word-peril-core";
import { run, type Tune } from "../controllers/sound";

/** The sound of the event that led to a snapshot. Undo, redo and resuming have none. */
export function tuneFor({ view, notice, settings }: SessionSnapshot): Tune | undefined {
  if (!view || notice || !settings.sound) return undefined;
  const { last, leaders } = view;
  switch (last?.type) {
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
