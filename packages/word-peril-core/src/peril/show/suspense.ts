import type { SetTimer } from "../../storage/timers";
import { isObject, type Json } from "../../type-guards";
import { type Game, timelineOf } from "../game/game";
import { viewGame } from "../game/view";
import type { WheelData } from "../variants/wheel-data";
import type { Spin } from "./protocol";

/** The wheel's data, if that is what a game has. A variant of another name may wrap ours. */
const wheelIn = (data: Json | undefined): WheelData | undefined =>
  isObject(data) && data.variant === "wheel" ? (data as WheelData) : undefined;

/** The game has a spin's result at once. The room sees the game as it was, until the wheel has stopped. */
export class Suspense {
  spin: Spin | undefined;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly spinTime: number | (() => number),
    private readonly setTimer: SetTimer,
    private readonly stopped: () => void,
  ) {}

  /** Hears of each move. */
  follow(before: Game, after: Game): void {
    const [old, now] = [before, after].map((game) => wheelIn(timelineOf(game).now.data));
    if (!old || now?.spins !== old.spins + 1) return;
    const time = typeof this.spinTime === "function" ? this.spinTime() : this.spinTime;
    if (time <= 0) return;
    const spin = { number: now.spins, from: old.position, to: now.position };
    this.spin = { ...spin, isTurning: true, before: viewGame(before) };
    this.#cancel = this.setTimer(() => {
      this.spin = { ...spin, isTurning: false };
      this.stopped();
    }, time);
  }

  end(): void {
    this.#cancel?.();
    this.spin = undefined;
  }
}
