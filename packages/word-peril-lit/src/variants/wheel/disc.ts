import { html, noChange, svg, type TemplateResult } from "lit";
import { directive, Directive, type ElementPart } from "lit/directive.js";
import type { Spin } from "word-peril-core";
import type { Wedge, WheelData } from "word-peril-core/variants";
import type { PerilStrings } from "../../locales/en";
import { textOf } from "../../locales/own-strings";
import { prefersStillness } from "../../stage/media";

const colours = ["#ff6b6b", "#ffd23f", "#4cc9f0", "#ff9f45", "#c79bff", "#5be59a", "#ff8fcf"];
const fullTurns = 4;
// The steady speed, in degrees per millisecond, on a screen that does not know where the wheel will stop.
const evenSpeed = 0.72;

/** A directive that animates the rotation of the element that it is placed on. */
class Turning extends Directive {
  #number: number | undefined;
  #animation: Animation | undefined;
  #isEven = false;

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the parameters of a directive from here.
  render(_data: WheelData, _spin: Spin | undefined): unknown {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [{ wedges, position }, spin]: Parameters<this["render"]>,
  ): unknown {
    const angleOf = (index: number): number => (-360 * index) / wedges.length;
    const turn = (from: number, to: number, timing: KeyframeAnimationOptions): void => {
      this.#animation?.cancel();
      if (!prefersStillness())
        this.#animation = element.animate({ rotate: [`${from}deg`, `${to}deg`] }, timing);
    };
    const [from, to] = [angleOf(spin?.from ?? position), angleOf(spin?.to ?? position)];
    (element as SVGElement).style.rotate = `${to}deg`;
    if (spin?.isTurning && spin.number !== this.#number) {
      this.#isEven = spin.to === undefined;
      if (this.#isEven) turn(from, from + 360, { duration: 360 / evenSpeed, iterations: Infinity });
      else
        turn(from, to + 360 * fullTurns, { duration: spin.time, easing: "cubic-bezier(0.2, 0.6, 0.25, 1)" });
    } else if (!spin?.isTurning && this.#isEven) {
      // Continue from the current angle and speed, and slow down evenly over at least half a turn.
      const now = from + ((Number(this.#animation?.currentTime) * evenSpeed) % 360);
      const way = 180 + ((((to - now - 180) % 360) + 360) % 360);
      turn(now, now + way, {
        duration: (2 * way) / evenSpeed,
        easing: "cubic-bezier(0.333, 0.667, 0.667, 1)",
      });
      this.#isEven = false;
    } else if (!spin) this.#animation?.cancel();
    this.#number = spin?.isTurning ? spin.number : undefined;
    return noChange;
  }
}

export const turning = directive(Turning);

export const labelOf = (wedge: Wedge, strings: PerilStrings): string =>
  typeof wedge === "object"
    ? textOf(strings, wedge.label)
    : wedge === "bankrupt"
      ? strings.bankrupt
      : wedge === "lose-turn"
        ? strings.loseTurn
        : String(wedge);

const colourOf = (wedge: Wedge, index: number): string =>
  wedge === "bankrupt" ? "#14141f" : wedge === "lose-turn" ? "#ffffff" : colours[index % colours.length]!;

/** The disc, with wedge 0 at the top. */
export function disc(wedges: readonly Wedge[], strings?: PerilStrings, motion?: unknown): TemplateResult {
  const half = Math.PI / Math.max(2, wedges.length);
  const [x, y] = [100 * Math.sin(half), -100 * Math.cos(half)];
  const wedge = (each: Wedge, index: number): TemplateResult => {
    const label = strings && labelOf(each, strings).toUpperCase();
    return svg`<g transform="rotate(${(360 * index) / wedges.length})">
      <path d="M0 0L${-x} ${y}A100 100 0 0 1 ${x} ${y}Z" fill=${colourOf(each, index)} stroke="#0006" stroke-width="0.5" />
      ${
        label &&
        svg`<text transform="rotate(90)" x="-93" dy="0.35em" font-size=${Math.min(15, 85 / label.length, x * 1.2)} fill=${each === "bankrupt" ? "#fff" : "#14141f"}>${label}</text>
      <circle cx=${x * 1.035} cy=${y * 1.035} r="1.7" fill="#fff8d6" />`
      }
    </g>`;
  };
  return html`<svg viewBox="-108 -108 216 216" aria-hidden="true" ${motion}>
    <circle r="107" fill="#b9821a" stroke="#ffd23f" stroke-width="2" />
    ${wedges.map(wedge)}
    <circle r="24" fill="#151d4d" stroke="#ffd23f" stroke-width="3" />
  </svg>`;
}
