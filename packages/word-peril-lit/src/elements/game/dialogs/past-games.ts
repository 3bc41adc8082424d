import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type PastGame, restoreGame, standings, viewGame } from "word-peril-core";
import { button } from "../../../stage/controls";
import type { HostScene } from "../scene";

function pastGame(
  { id, title, endedAt, playedAt, isPractice, saved }: PastGame,
  { strings, dialogs, send, page }: HostScene,
): TemplateResult {
  const heading = `${strings.date(endedAt, true)} · ${title}`;
  const remove = button(
    dialogs.guarded(
      { name: "delete", label: strings.delete, press: () => send({ type: "deletePastGame", id }) },
      heading,
    ),
  );
  try {
    const game = restoreGame(saved);
    const view = viewGame(game);
    return html`<details>
      <summary>
        ${heading} · <b>${strings.winners(view.leaders.map((player) => view.players[player]!.name))}</b>
      </summary>
      <ol>
        ${standings(view).map(({ place, name, score }) => html`<li>${place}. ${name}: <b>${score}</b></li>`)}
      </ol>
      <div class="row">
        ${(["copy", "printResults", "saveCsv"] as const).map((to) => button({ name: to, label: strings[to], press: () => page.output(to, { title, time: playedAt, isPractice, view, game }) }))}
        ${remove}
      </div>
    </details>`;
  } catch (error) {
    return html`<p>${heading} · <span class="problem">${(error as Error).message}</span> ${remove}</p>`;
  }
}

export function pastGamesList(games: readonly PastGame[], scene: HostScene): TemplateResult {
  if (games.length === 0) return html`<p>${scene.strings.noPastGames}</p>`;
  return html`<div class="past">${games.map((game) => keyed(game.id, pastGame(game, scene)))}</div>`;
}
