import { html, type TemplateResult } from "lit";
import { gameEvents } from "word-peril-core";
import type { Desk } from "../desk";

/** The game so far, newest first, with the scores after each event. A round's answer shows only once it is over. */
export function gameLog({ game, snapshot, strings }: Desk): TemplateResult {
  const players = snapshot.view?.players ?? [];
  const scores = players.map(() => 0);
  let answer = "";
  let round = 0;
  const rows = (game ? gameEvents(game) : []).map((event) => {
    let text = strings.happened(
      { points: 0, ...event },
      "player" in event ? players[event.player]!.name : "",
    );
    if ("points" in event) scores[event.player]! += event.points;
    if (event.type === "roundStarted") {
      answer = event.puzzle.text;
      text = strings.logRound(++round, event.puzzle.clue);
    } else if (event.type === "solved" || event.type === "roundSkipped") text += ` ${strings.itWas(answer)}`;
    else if (event.type === "solveMissed" && event.text) text += ` ${strings.typed(event.text)}`;
    return html`<tr>
      <td>${text}</td>
      ${scores.map((score) => html`<td>${score}</td>`)}
    </tr>`;
  });
  if (rows.length === 0) return html`<p>${strings.emptyLog}</p>`;
  return html`<table class="log">
    <thead>
      <tr>
        <th>${strings.newestFirst}</th>
        ${players.map(({ name }) => html`<th>${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.reverse()}
    </tbody>
  </table>`;
}
