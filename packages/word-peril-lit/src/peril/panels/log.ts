import { html, type TemplateResult } from "lit";
import type { HostScene } from "../scene";

/** The game so far, newest first, with the scores after each event. A round's answer shows only once it is over. */
export function logTable({ snapshot, strings }: HostScene): TemplateResult {
  const players = snapshot.view?.players ?? [];
  const rows = snapshot.log.map(({ event, round, clue, answer, typed, players: after }) => {
    const told = [
      clue === undefined
        ? strings.happened(event, players[event.player ?? -1]?.name ?? "")
        : strings.logRound(round, clue),
      answer && strings.itWas(answer),
      typed && strings.typed(typed),
    ];
    return html`<tr>
      <td>${told.filter(Boolean).join(" ")}</td>
      ${after.map(({ score }) => html`<td>${score}</td>`)}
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
