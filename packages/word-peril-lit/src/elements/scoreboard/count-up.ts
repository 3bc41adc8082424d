import type { ReactiveController, ReactiveElement } from "lit";
import { prefersStillness } from "../../stage/media";

const duration = 600;

/** Counts towards each new score in `data-count`, which CSS shows in its place. The text itself is always the true score. */
export class CountUpController implements ReactiveController {
  readonly #counts = new WeakMap<Element, { from: number; to: number; start: number }>();
  #frame = 0;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    this.hostDisconnected();
    const now = performance.now();
    const isStill = !this.host.isConnected || prefersStillness();
    for (const score of this.host.shadowRoot!.querySelectorAll<HTMLElement>(".points .score")) {
      const to = Number(score.textContent);
      let count = this.#counts.get(score);
      if (count?.to !== to)
        this.#counts.set(
          score,
          (count = { from: Number(score.dataset.count ?? count?.to ?? to), to, start: now }),
        );
      const progress = (now - count.start) / duration;
      if (isStill || progress >= 1 || count.from === to) delete score.dataset.count;
      else {
        score.dataset.count = String(Math.round(count.from + (to - count.from) * progress));
        this.#frame ||= requestAnimationFrame(() => this.hostUpdated());
      }
    }
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
