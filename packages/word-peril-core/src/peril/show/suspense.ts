import { isObject, type Json } from "../../type-guards";
import { type Game, timelineOf } from "../game/game";
import { viewGame } from "../game/view";
import type { WheelData } from "../variants/wheel-data";
import type { Show } from "./state";

/** The wheel's data, if that is what a game has. A variant of another name may wrap ours. */
const wheelIn = (data: Json | undefined): WheelData | undefined =>
  isObject(data) && data.variant === "wheel" ? (data as WheelData) : undefined;

/** The game has a spin's result at once. The room sees the game as it was, until the wheel has stopped. */
export function spinBetween(
  before: Game,
  after: Game,
  { given: { spinTime = 0 } }: Show,
  now: number,
): Show["spin"] {
  const [old, wheel] = [before, after].map((game) => wheelIn(timelineOf(game).now.data));
  if (!old || wheel?.spins !== old.spins + 1) return undefined;
  const time = typeof spinTime === "function" ? spinTime() : spinTime;
  const spin = { number: wheel.spins, from: old.position, to: wheel.position };
  return time > 0 ? { ...spin, isTurning: true, before: viewGame(before), endsAt: now + time } : undefined;
}
