import { css, html, nothing, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Spin } from "word-peril-core";
import type { Wedge, WheelData } from "word-peril-core/variants";
import type { PerilStrings } from "../../../locales/en";
import type { Scene, VariantLook } from "../scene";
import { turningTime } from "../tunes";

const colours = ["#ff6b6b", "#ffd23f", "#4cc9f0", "#ff9f45", "#c79bff", "#5be59a", "#ff8fcf"];
const fullTurns = 4;

const labelOf = (wedge: Wedge, strings: PerilStrings): string =>
  wedge === "bankrupt" ? strings.bankrupt : wedge === "lose-turn" ? strings.loseTurn : String(wedge);

const colourOf = (wedge: Wedge, index: number): string =>
  wedge === "bankrupt" ? "#14141f" : wedge === "lose-turn" ? "#ffffff" : colours[index % colours.length]!;

/** The disc, with wedge 0 at the top. */
function disc(wedges: readonly Wedge[], strings?: PerilStrings): TemplateResult {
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
  return html`<svg viewBox="-108 -108 216 216" aria-hidden="true">
    <circle r="107" fill="#b9821a" stroke="#ffd23f" stroke-width="2" />
    ${wedges.map(wedge)}
    <circle r="24" fill="#151d4d" stroke="#ffd23f" stroke-width="3" />
  </svg>`;
}

function bigWheel(
  { wedges }: WheelData,
  { number, from, to, isTurning }: Spin,
  strings: PerilStrings,
): unknown {
  const angle = (position: number): number => (-360 * position) / wedges.length;
  // Another screen is not told where it will stop, so there it runs evenly until it does.
  const style = `--from:${angle(from)}deg;--to:${angle(to ?? from) + 360 * fullTurns}deg;--turning:${turningTime}ms`;
  return keyed(
    number,
    html`<div
      class="spin"
      .style=${style}
      ?data-stopped=${!isTurning}
      ?data-blind=${to === undefined}
      aria-hidden="true"
    >
      <div class="wheel" part="wheel">
        ${disc(wedges, strings)}<i></i>
        ${isTurning ? nothing : html`<b>${labelOf(wedges[to!]!, strings)}</b>`}
      </div>
    </div>`,
  );
}

export function wheelLook(data: WheelData, { snapshot, strings }: Scene): VariantLook {
  const { spin } = snapshot;
  const { players, currentPlayer, round } = snapshot.view!;
  const { wedge, wedges, winnings } = data;
  const isSpinning = spin?.isTurning;
  return {
    gauge: html`<div class="wedge" part="wedge">
      ${disc(wedges)}<b>${wedge === null || isSpinning ? nothing : labelOf(wedge, strings)}</b>
    </div>`,
    overlay: spin && bigWheel(data, spin, strings),
    prompt: isSpinning ? strings.spinning(players[currentPlayer]!.name) : undefined,
    notes: winnings.map((points) => (round ? strings.winnings(points) : "")),
  };
}

export const wheelStyles = css`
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
    animation: wheel-out 1.1s forwards;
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
    animation: turn var(--turning) cubic-bezier(0.2, 0.6, 0.25, 1) forwards;
  }
  [data-blind] .wheel svg {
    animation: turn var(--turning) linear infinite;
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
    white-space: nowrap;
    color: #fff;
    background: #151d4d;
    animation: wheel-in 0.2s;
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
  @keyframes turn {
    from {
      rotate: var(--from);
    }
    to {
      rotate: var(--to);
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
