import { css, html, nothing, type TemplateResult } from "lit";
import { type GameView, limits, shareGrid, standings } from "word-peril-core";
import { dailyLines } from "../../../stage/daily";
import { playerName } from "../../scoreboard/template";
import type { Scene } from "../scene";

// Positions come from multiples of primes, not at random, so that every window shows the same confetti.
const confetti = Array.from(
  { length: 48 },
  (_, piece) =>
    `left:${(piece * 37) % 100}%;animation-delay:${(piece * 173) % 1800}ms;background:hsl(${piece * 47} 90% 62%)`,
);

/** The result of a solo game, shown in place of the podium. */
function resultCard({ players }: GameView, { snapshot, strings, session }: Scene): TemplateResult {
  const game = session?.getGame?.();
  return html`<div class="result" part="result">
    ${snapshot.daily && html`<p class="muted">${strings.date(snapshot.playedAt!, false)}</p>`}
    <h2 part="winner">${strings.finalScore(players[0]!.score)}</h2>
    ${game && html`<pre aria-hidden="true">${shareGrid(game)}</pre>`} ${dailyLines(snapshot, strings)}
  </div>`;
}

/** The winners, and then every place in order. */
export function podium(view: GameView, scene: Scene): TemplateResult {
  const { snapshot, strings } = scene;
  const { leaders, players } = view;
  if (players.length === 1 && snapshot.settings.hostless) return resultCard(view, scene);
  const heading = strings.winners(
    leaders
      .map((player) => players[player]!.name)
      .toSpliced(limits.seats, Infinity, ...(leaders.length > limits.seats ? ["…"] : [])),
  );
  const step = ({ player, place, name, score }: ReturnType<typeof standings>[number]): TemplateResult => {
    const leads = leaders.includes(player);
    return html`<li
      class="player ${leads ? "leader" : ""}"
      part=${leads ? "player leader-player" : "player"}
      .style=${`--place:${place}`}
    >
      <b class="place">${place}</b>${playerName(name)}<span class="score" part="score">${score}</span>
    </li>`;
  };
  return html`<div class="winner" part="winner">
      <div class="confetti" aria-hidden="true">
        ${leaders.length > 0 ? confetti.map((style) => html`<i .style=${style}></i>`) : nothing}
      </div>
      <h2 .style=${`--length:${heading.length}`}>${heading}</h2>
      ${dailyLines(snapshot, strings)}
    </div>
    <ol class="podium" part="scoreboard podium" aria-label=${strings.scores} ?data-many=${players.length > 3}>
      ${standings(view).slice(0, limits.seats).map(step)}
    </ol>`;
}

export const podiumStyles = css`
  .result {
    flex: 0 1 auto;
    align-self: center;
    min-width: min(22em, 100%);
    max-width: 100%;
    min-height: min-content;
    display: grid;
    gap: 0.3em;
    padding: 0.8em 1.5em;
    border: 1px solid var(--_line);
    border-radius: 0.8em;
    background: var(--_panel);
    text-align: center;
  }
  .result h2 {
    font-size: 2.4em;
  }
  .result p {
    font-size: 1.2em;
  }
  .result pre {
    max-height: 6.5em;
    margin: 0;
    overflow: clip;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .winner h2 {
    text-wrap: balance;
    font-size: clamp(1.3em, 150em / var(--length), 3.4em);
  }
  .podium {
    flex: 1.6;
    min-height: 0;
    max-height: 19em;
    display: flex;
    justify-content: center;
    align-items: end;
    gap: 0.4em;
    border-bottom: 0.3em solid var(--_accent);
  }
  .podium .player {
    --digits: 3.4em;
    --largest: 2.1em;
    --room: 24em;
    flex: 0 1 14em;
    height: calc(100% - min(var(--place) - 1, 2) * 15% - (var(--place) - 1) * 3%);
    min-height: min-content;
    align-content: start;
    justify-items: center;
    gap: 0.2em;
    padding: 0.5em 0.3em;
    border-bottom: 0;
    border-radius: 0.8em 0.8em 0 0;
    transform-origin: bottom;
    animation: rise 0.7s ease-out;
  }
  .podium:not([data-many]) .player:nth-child(2) {
    order: -1;
  }
  .podium[data-many] .player {
    --largest: 1.3em;
    --digits: 1.7em;
    --room: 20em;
  }
  .place {
    flex: none;
    width: 1.5em;
    border: 0.1em solid;
    border-radius: 50%;
    font-size: 1.5em;
    line-height: 1.3;
    text-align: center;
  }
  .confetti {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  @container stage (aspect-ratio < 1) {
    .winner h2 {
      font-size: clamp(1.05em, 70em / var(--length), 2.4em);
    }
    .podium .player {
      --largest: 1.2em;
      --digits: 1.7em;
      --room: 14em;
    }
    .podium[data-many] {
      flex: none;
      max-height: none;
      display: grid;
      grid-template-columns: 100%;
      gap: 0.25em;
      border: 0;
    }
    .podium[data-many] .player {
      --digits: 1.2em;
      display: flex;
      align-items: center;
      gap: 0.5em;
      height: auto;
      padding: 0.25em 0.5em;
      border: 1px solid var(--_line);
      border-radius: 0.6em;
      text-align: start;
    }
    [data-many] .place {
      font-size: 1em;
    }
    [data-many] .name {
      flex: 1;
    }
  }
  .confetti i {
    position: absolute;
    top: -1em;
    width: 0.35em;
    height: 0.6em;
    animation: fall 2.8s linear;
  }
  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
  @keyframes fall {
    to {
      transform: translateY(105cqh) rotate3d(1, 1, 1, 3turn);
    }
  }
`;
