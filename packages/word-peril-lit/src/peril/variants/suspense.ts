import type { SessionSnapshot } from "word-peril-core";
import type { WheelData } from "word-peril-core/variants";
import type { Note, Tune } from "../../controllers/sound";

export const turningTime = 3600;
export const restingTime = 1100;

export interface Spin {
  /** Its number in the game. */
  number: number;
  from: number;
  to: number;
  isTurning: boolean;
}

type Shown = Pick<SessionSnapshot, "view" | "notice">;

const wheelOf = (snapshot: SessionSnapshot | undefined): Partial<WheelData> =>
  (snapshot?.view?.data ?? {}) as Partial<WheelData>;

// The pegs pass ever more slowly.
const clicks: Tune = {
  wave: "square",
  notes: Array.from({ length: 36 }, (_, peg): Note => [
    14,
    (turningTime / 1000) * (1 - (1 - peg / 36) ** (1 / 3)),
    0.03,
  ]),
};

/** The game has a spin's result at once. The room sees the game as it was, until the wheel has stopped. */
export class Suspense {
  #last: SessionSnapshot | undefined;
  #before: Shown | undefined;
  #spin: Spin | undefined;
  #timer: number | undefined;

  constructor(
    private readonly changed: () => void,
    private readonly play: (tune: Tune) => void,
  ) {}

  follow(snapshot: SessionSnapshot): { shown: Shown | undefined; spin: Spin | undefined } {
    const last = this.#last;
    this.#last = snapshot;
    if (last && last.revision !== snapshot.revision) {
      this.stop();
      const [before, now] = [wheelOf(last), wheelOf(snapshot)];
      const isSpin = now.variant === "wheel" && now.spins === before.spins! + 1 && !snapshot.notice;
      if (isSpin && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        this.#before = { view: last.view, notice: undefined };
        this.#start({ number: now.spins!, from: before.position!, to: now.position!, isTurning: true });
        if (snapshot.settings.sound) this.play(clicks);
      }
    }
    return { shown: this.#before, spin: this.#spin };
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#before = this.#spin = undefined;
  }

  #start(spin: Spin): void {
    this.#spin = spin;
    this.#timer = window.setTimeout(
      () => {
        this.stop();
        if (spin.isTurning) this.#start({ ...spin, isTurning: false });
        this.changed();
      },
      spin.isTurning ? turningTime : restingTime,
    );
  }
}
