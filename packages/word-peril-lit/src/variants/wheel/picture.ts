import { css, html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { keyed } from "lit/directives/keyed.js";
import type { Spin } from "word-peril-core";
import type { WheelData } from "word-peril-core/variants";
import type { Drawing, Picture, PictureContext } from "../../elements/game/pictures";
import type { PerilStrings } from "../../locales/en";
import { disc, labelOf, turning } from "./disc";

/** The large wheel shows only a spin that this screen saw turning, so that a reload does not play the last one again. */
class LargeWheel extends Directive {
  #seen: Spin | undefined;

  render(data: WheelData, spin: Spin, strings: PerilStrings): unknown {
    const { number, to, isTurning } = spin;
    if (isTurning) this.#seen = spin;
    if (this.#seen?.number !== number) return nothing;
    return keyed(
      number,
      html`<div
        class="spin"
        ?data-stopped=${!isTurning}
        ?data-slows-late=${this.#seen.to === undefined}
        aria-hidden="true"
      >
        <div class="wheel" part="wheel">
          ${disc(data.wedges, strings, turning(data, spin))}<i></i>
          ${isTurning ? nothing : html`<b>${labelOf(data.wedges[to!]!, strings)}</b>`}
        </div>
      </div>`,
    );
  }
}

const largeWheel = directive(LargeWheel);

function draw({ view, snapshot: { spin }, strings }: PictureContext): Drawing | undefined {
  const data = view.data as WheelData | undefined;
  if (data?.variant !== "wheel") return undefined;
  const { players, currentPlayer, round } = view;
  const { wedge, wedges, winnings, spins } = data;
  // A variant that wraps the wheel may keep other moves in suspense too.
  const ownSpin = spin && spin.number === spins + Number(spin.isTurning) ? spin : undefined;
  return {
    gauge: html`<div
      class="wedge"
      part="wedge"
      ?data-bankrupt=${wedge === "bankrupt" && ownSpin && !ownSpin.isTurning}
    >
      ${disc(wedges)}<b>${wedge === null || ownSpin?.isTurning ? nothing : labelOf(wedge, strings)}</b>
    </div>`,
    overlay: ownSpin && largeWheel(data, ownSpin, strings),
    prompt: ownSpin?.isTurning ? strings.spinning(players[currentPlayer]!.name) : undefined,
    notes: winnings.map((points) => (round ? strings.winnings(points) : "")),
  };
}

const styles = css`
  .wedge {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    height: 100%;
  }
  .wedge svg {
    flex: none;
    width: 2.6em;
  }
  .wedge b {
    font-size: 1.4em;
    line-height: 1;
    color: var(--_accent);
  }
  .spin {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-content: center;
    pointer-events: none;
    background: color-mix(in srgb, var(--_stage) 80%, transparent);
    animation: wheel-in 0.3s;
  }
  .spin[data-stopped] {
    animation: wheel-out 1.1s var(--slowing, 0s) forwards;
  }
  [data-slows-late] {
    --slowing: 1.5s;
  }
  .wheel {
    position: relative;
    width: 88cqmin;
    height: 88cqmin;
    border-radius: 50%;
    font-weight: 800;
    box-shadow: 0 0 4em #ffd23f88;
  }
  .wheel svg {
    display: block;
    will-change: rotate;
  }
  .wheel i {
    position: absolute;
    top: -3cqmin;
    left: calc(50% - 2.5cqmin);
    width: 5cqmin;
    height: 8cqmin;
    background: linear-gradient(90deg, #ff4d4d 50%, #c81e1e 0);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    transform-origin: 50% 15%;
    animation: flap 0.2s 15;
  }
  .wheel b {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    padding: 0.1em 0.5em;
    border: 0.08em solid #ffd23f;
    border-radius: 0.4em;
    font-size: 11cqmin;
    width: max-content;
    max-width: 84cqmin;
    line-height: 1.1;
    color: #fff;
    background: #151d4d;
    animation: wheel-in 0.2s var(--slowing, 0s) backwards;
  }
  @container stage (aspect-ratio < 1) {
    .wedge {
      font-size: 0.75em;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .spin {
      display: none;
    }
  }
  /* The delay lets the large wheel fade first. */
  .play:has([data-bankrupt]) .board {
    animation: crash 0.7s 0.8s;
  }
  @keyframes crash {
    10%,
    50%,
    90% {
      translate: -0.3em;
      rotate: -1.5deg;
      filter: grayscale(1);
    }
    30%,
    70% {
      translate: 0.3em;
      rotate: 1.5deg;
      filter: grayscale(1);
    }
  }
  @keyframes flap {
    30% {
      rotate: -18deg;
    }
  }
  @keyframes wheel-in {
    from {
      opacity: 0;
    }
  }
  @keyframes wheel-out {
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
      visibility: hidden;
    }
  }
`;

export const wheelPicture: Picture = { draw, styles };
