import { css, html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { Strings } from "../strings";
import { countUp } from "./count-up";

/** In a round it marks who is at play; otherwise, who leads. */
export function scoreboard(
  { players, currentPlayer, leaders, phase }: GameView,
  strings: Strings,
): TemplateResult {
  const podium = ({ name, score }: GameView["players"][number], index: number): TemplateResult => {
    const mark =
      phase === "round" ? index === currentPlayer && "current" : leaders.includes(index) && "leader";
    return html`<li class="player ${mark || ""}" part=${mark ? `player ${mark}-player` : "player"}>
      <span class="name one-line" part="name">${name}</span>
      <span class="score" part="score" ${countUp(score)}>${score}</span>
      ${mark ? html`<span class="spoken">${mark === "current" ? strings.atPlay : strings.leader}</span>` : nothing}
    </li>`;
  };
  return html`<ul
    class="scoreboard"
    part="scoreboard"
    aria-label=${strings.scores}
    ?data-crowded=${players.length > 4}
  >
    ${players.map(podium)}
  </ul>`;
}

export const scoreboardStyles = css`
  .scoreboard {
    flex: none;
    display: flex;
    justify-content: center;
    gap: 0.6em;
  }
  .scoreboard[data-crowded] {
    font-size: 0.8em;
  }
  .player {
    flex: 0 1 16em;
    display: grid;
    padding: 0.35em 0.5em;
    border: 0.12em solid var(--_line);
    border-radius: 0.6em;
    background: var(--_panel);
  }
  .name {
    font-size: 1.35em;
    font-weight: 700;
  }
  .score {
    position: relative;
    font-size: 2.6em;
    font-weight: 800;
    line-height: 1.05;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    overflow: clip;
  }
  .score[data-count] {
    -webkit-text-fill-color: transparent;
  }
  .score[data-count]::after {
    content: attr(data-count) / "";
    position: absolute;
    inset: 0;
    -webkit-text-fill-color: currentColor;
  }
  .current {
    color: var(--_on-tile);
    background: var(--_tile);
    border-color: var(--_text);
    box-shadow: 0 0 1em color-mix(in srgb, var(--_tile) 55%, transparent);
  }
  .current .name::before {
    content: "► " / "";
  }
  .leader {
    color: var(--_on-accent);
    background: var(--_accent);
    border-color: var(--_text);
  }
  .leader .name::before {
    content: "★ " / "";
  }
  .player input {
    width: 100%;
    margin: 0.3em 0;
    font-size: 1.4em;
    font-weight: 700;
    text-align: center;
  }
  @container stage (aspect-ratio < 1) {
    .scoreboard {
      gap: 0.4em;
      font-size: 0.75em;
    }
    .scoreboard[data-crowded] {
      flex-wrap: wrap;
      font-size: 0.62em;
    }
    [data-crowded] .player {
      flex-basis: 23%;
    }
    .scoreboard.names {
      flex-wrap: wrap;
      font-size: 0.85em;
    }
    .names .player {
      flex-basis: 100%;
    }
    .names[data-crowded] .player {
      flex-basis: 48%;
    }
  }
`;
