import { html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { PartStrings } from "../../locales/en";

/** A long name shrinks a little, and then wraps. */
export function playerName(name: string): TemplateResult {
  return html`<span class="name" part="name" translate="no" .style=${`--length:${name.length}`}
    >${name}</span
  >`;
}

/** In a round it marks who is at play; otherwise, who leads. */
export function scoreboard(
  { players, currentPlayer, leaders, phase }: GameView,
  strings: PartStrings,
  notes?: readonly string[],
  away: readonly number[] = [],
  out: readonly number[] = [],
): TemplateResult {
  const desk = ({ name, score, active }: GameView["players"][number], index: number): TemplateResult => {
    const isOut = out.includes(index);
    const mark =
      phase === "round"
        ? index === currentPlayer && !isOut && "current"
        : leaders.includes(index) && "leader";
    return html`<li
      class="player ${mark || ""}"
      ?data-out=${active === false || away.includes(index)}
      ?data-locked-out=${isOut}
      part=${mark ? `player ${mark}-player` : isOut ? "player out-player" : "player"}
    >
      ${playerName(away.includes(index) ? strings.isAway(name) : name)}
      <span class="points">
        <span class="score" part="score">${score}</span>
        ${notes ? html`<small part="winnings">${notes[index]}</small>` : nothing}
      </span>
      ${mark ? html`<span class="spoken">${mark === "current" ? strings.atPlay : strings.leader}</span>` : nothing}
      ${isOut ? html`<span class="spoken">${strings.isOut}</span>` : nothing}
    </li>`;
  };
  return html`<ul
    class="scoreboard"
    part="scoreboard"
    aria-label=${strings.scores}
    ?data-crowded=${players.length > 4}
    ?data-several=${players.length > 2}
  >
    ${players.map(desk)}
  </ul>`;
}
