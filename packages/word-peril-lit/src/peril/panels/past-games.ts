import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { restoreGame, standings, viewGame, type PastGame } from "word-peril-core";
import { button } from "../../stage/controls";
import type { Strings } from "../later-strings";
import type { ResultsOutput } from "../scene";
import type { Result } from "./results";

interface Actions {
  output(to: ResultsOutput, result: Result): void;
  remove(id: string): void;
}

function pastGame(
  { id, title, endedAt, saved }: PastGame,
  strings: Strings,
  actions: Actions,
): TemplateResult {
  const remove = button({ name: "delete", label: strings.delete, press: () => actions.remove(id) });
  const heading = `${strings.date(endedAt, true)} · ${title}`;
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
        ${(["copy", "printResults", "saveCsv"] as const).map((to) => button({ name: to, label: strings[to], press: () => actions.output(to, { title, time: endedAt, game }) }))}
        ${remove}
      </div>
    </details>`;
  } catch (error) {
    return html`<p>${heading} · <span class="problem">${(error as Error).message}</span> ${remove}</p>`;
  }
}

export function pastGamesList(
  games: readonly PastGame[],
  strings: Strings,
  actions: Actions,
): TemplateResult {
  if (games.length === 0) return html`<p>${strings.noPastGames}</p>`;
  return html`<div class="past">
    ${repeat(
      games,
      ({ id }) => id,
      (game) => pastGame(game, strings, actions),
    )}
  </div>`;
}
