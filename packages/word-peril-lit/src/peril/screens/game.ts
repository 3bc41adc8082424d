import { html, type TemplateResult } from "lit";
import { defaultRules, type GameView } from "word-peril-core";
import { board, clueBar, logo, shownTiles } from "../parts/board";
import { finish } from "../parts/finish";
import { letterBoard } from "../parts/letters";
import { scoreboard } from "../parts/scoreboard";
import type { Scene } from "../scene";

function betweenRounds({ lastPuzzle }: GameView, { snapshot, strings }: Scene): TemplateResult {
  if (!lastPuzzle) return logo(strings);
  const { text, language, clue } = lastPuzzle;
  const tiles =
    shownTiles(text, snapshot.settings.rules.board, language) ??
    shownTiles(text, defaultRules.board, language);
  return html`${tiles ? board(tiles, strings, true) : html`<h2>${text}</h2>`} ${clueBar(clue, strings)}`;
}

/** The score, puzzle and results screens. They share one scoreboard, so that scores count on from one to the next. */
export function gameScreen(view: GameView, scene: Scene): TemplateResult {
  const { strings, send } = scene;
  const { round, phase } = view;
  const main = round
    ? html`<div class="play">
        ${letterBoard(round, strings, send)}
        <div class="middle">${board(round.tiles, strings)} ${clueBar(round.clue, strings)}</div>
      </div>`
    : phase === "over"
      ? finish(view, strings)
      : betweenRounds(view, scene);
  return html`<div class="middle" data-phase=${phase}>${main} ${scoreboard(view, strings)}</div>`;
}
