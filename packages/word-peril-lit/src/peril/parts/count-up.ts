import { noChange } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";

const duration = 600;

/** Counts towards a new score in `data-count`, which CSS shows in its place. The text itself is always the true score. */
class CountUp extends AsyncDirective {
  #element: HTMLElement | undefined;
  #target: number | undefined;
  #frame = 0;

  render(score: number): unknown {
    return score;
  }

  override update({ element }: ElementPart, [score]: [number]): unknown {
    this.#element = element as HTMLElement;
    const { dataset } = this.#element;
    const from = Number(dataset.count ?? this.#target ?? score);
    if (score === this.#target) return noChange;
    this.#target = score;
    this.disconnected();
    if (from === score || !this.isConnected || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return noChange;
    const start = performance.now();
    const step = (): void => {
      const progress = (performance.now() - start) / duration;
      if (progress >= 1) return this.disconnected();
      dataset.count = String(Math.round(from + (score - from) * progress));
      this.#frame = requestAnimationFrame(step);
    };
    step();
    return noChange;
  }

  protected override disconnected(): void {
    cancelAnimationFrame(this.#frame);
    delete this.#element?.dataset.count;
  }
}

export const countUp = directive(CountUp);
