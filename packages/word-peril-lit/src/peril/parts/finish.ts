import { css, html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { Strings } from "../strings";

// Spread by multiplying with primes, so that every window shows the same shower.
const confetti = Array.from(
  { length: 48 },
  (_, piece) =>
    `left:${(piece * 37) % 100}%;animation-delay:${(piece * 173) % 1800}ms;background:hsl(${piece * 47} 90% 62%)`,
);

export function finish({ leaders, players }: GameView, strings: Strings): TemplateResult {
  const celebration = html`<div class="confetti" aria-hidden="true">
      ${confetti.map((style) => html`<i .style=${style}></i>`)}
    </div>
    <span class="star" aria-hidden="true">★</span>`;
  return html`<div class="winner" part="winner">
    ${leaders.length > 0 ? celebration : nothing}
    <h2>${strings.winners(leaders.map((player) => players[player]!.name))}</h2>
  </div>`;
}

export const finishStyles = css`
  .winner {
    position: relative;
    flex: 1;
    display: grid;
    place-content: center;
    min-height: 0;
    overflow: clip;
    font-size: 1.7em;
  }
  .star {
    font-size: 5em;
    line-height: 1;
    color: var(--_accent);
    text-shadow: 0 0 0.3em;
    animation: arrive 0.8s ease-out;
  }
  .confetti i {
    position: absolute;
    top: -1em;
    width: 0.35em;
    height: 0.6em;
    animation: fall 2.8s linear;
  }
  @keyframes arrive {
    from {
      transform: scale(0) rotate(-1turn);
    }
  }
  @keyframes fall {
    to {
      transform: translateY(80cqh) rotate3d(1, 1, 1, 3turn);
    }
  }
`;
