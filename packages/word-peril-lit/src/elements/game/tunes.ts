import { type EventSummary, type SessionSnapshot, usualSpinTime } from "word-peril-core";
import { run, type Tune } from "../../controllers/sound";
import { prefersStillness } from "../../stage/media";

export const spinTime = (): number => (prefersStillness() ? 0 : usualSpinTime);

// The clicks of the wheel's pegs, which slow down as it stops.
const clicks: Tune = {
  wave: "square",
  notes: Array.from({ length: 36 }, (_, peg) => [
    14,
    (usualSpinTime / 1000) * (1 - (1 - peg / 36) ** (1 / 3)),
    0.03,
  ]),
};

export const tunes = {
  round: run("sine", 0.09, 7, 12, 16, 19),
  tile: run("sine", 0.08, 21),
  // One chime a tile, in step with the flips.
  found: (count: number) => run("sine", 0.22, ...Array<number>(Math.min(count, 8)).fill(21)),
  missed: run("sawtooth", 0.2, -15),
  wrong: run("sawtooth", 0.2, -10, -15),
  pass: run("sine", 0.14, 7, 2),
  timeUp: run("sawtooth", 0.3, -15, -15),
  solved: run("triangle", 0.1, 12, 16, 19, 24),
  won: { ...run("triangle", 0.14, 7, 12, 16, 19, 16, 19, 24, 24), applause: 4 },
  // Tick, tock under a countdown, and higher for its last seconds.
  tick: (secondsLeft: number): Tune => ({
    wave: "square",
    notes:
      secondsLeft > 0
        ? [
            [secondsLeft <= 3 ? 24 : 12, 0, 0.03],
            [5, 0.5, 0.03],
          ]
        : [],
  }),
  ended: run("triangle", 0.2, 7, 4, 0),
  // These play for a variant's move of the same type, or for a note whose id ends in the name.
  bankrupt: run("sawtooth", 0.09, 12, 10, 7, 5, 2, -1, -5, -9, -14, -20),
  spin: clicks,
  buzz: run("square", 0.12, 9, 9, 9),
};

const soundsOfEvents: Partial<Record<EventSummary["type"], keyof typeof tunes>> = {
  roundStarted: "round",
  tilesRevealed: "tile",
  letterFound: "found",
  letterMissed: "missed",
  letterRepeated: "missed",
  solveMissed: "wrong",
  turnPassed: "pass",
  solved: "solved",
};

/** The name of the sound of what has just changed. Undo, redo and resuming have none. */
export function soundOf(
  { view, steps, spin, revision, settings }: SessionSnapshot,
  before: SessionSnapshot,
  isSound: (name: string) => boolean,
): string | undefined {
  const isNewMove = revision !== before.revision;
  if (!view || !steps || !settings.sound || !(isNewMove || (before.spin?.isTurning && !spin?.isTurning)))
    return undefined;
  const { last, leaders, move } = view;
  const announced = view.step?.map(({ note }) => note?.id.split("/")[1] ?? "").find(isSound);
  // While the wheel turns, play the move's sound, since the result's sound would give it away.
  if (spin?.isTurning || (isNewMove && move && !move.isTimed && isSound(move.type) && !announced))
    return move?.type;
  if (announced) return announced;
  if (move?.isTimed && last?.type !== "tilesRevealed" && last?.type !== "solved") return "timeUp";
  if (last?.type === "gameEnded") return leaders.length > 0 ? "won" : "ended";
  return last && soundsOfEvents[last.type];
}
