import { isObject, isWhole } from "../../type-guards";
import type { Game } from "../game/game";
import type { GameView } from "../game/view";
import { depthOf, viewOf } from "./match";
import type { Show } from "./state";

const numberIn = ({ data }: GameView, name: string): number | undefined =>
  isObject(data) && isWhole(data[name]) ? data[name] : undefined;

/** Starts a spin if the variant asks for suspense. Until it ends, screens show the game before the move. */
export function spinBetween(
  old: Game,
  game: Game,
  { variant, given: { spinTime = 0 } }: Show,
  now: number,
): Show["spin"] {
  if (!variant?.suspense) return undefined;
  const [before, after] = [viewOf(old), viewOf(game)];
  const time = variant.suspense(before, after, typeof spinTime === "function" ? spinTime() : spinTime);
  if (time === 0) return undefined;
  const spins = numberIn(after, "spins");
  return {
    number: spins !== undefined && spins !== numberIn(before, "spins") ? spins : -depthOf(game),
    from: numberIn(before, "position") ?? 0,
    to: numberIn(after, "position"),
    time,
    isTurning: true,
    before,
    endsAt: now + time,
  };
}
