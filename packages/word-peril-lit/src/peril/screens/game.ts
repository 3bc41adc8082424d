import { html, nothing, type TemplateResult } from "lit";
import { defaultRules, type GameView, type Puzzle } from "word-peril-core";
import { board, clueBar, logo, shownTiles } from "../parts/board";

import { letterBoard } from "../parts/letters";
import { scoreboard } from "../parts/scoreboard";
import type { Scene } from "../scene";

function solvedBoard({ text, language }: Puzzle, { snapshot, strings }: Scene): TemplateResult {
  const shape = snapshot.settings.rules.board;
  const tiles = shownTiles(text, shape, language) ?? shownTiles(text, defaultRules.board, language);
  return tiles
    ? board(tiles, strings, { whole: true, shape: snapshot.view!.lastPuzzle && shape })
    : html`<h2>${text}</h2>`;
}

/** The score, puzzle and results screens. The first two share one grid, so that the board stays where it is. */
export function gameScreen(view: GameView, scene: Scene): TemplateResult {
  const { strings, snapshot, look, filling } = scene;
  const { round, phase, lastPuzzle } = view;
  const { finalPuzzle, settings } = snapshot;
  // A game that ends by itself has had no score screen to show its last answer.
  if (phase === "over")
    return html`<div class="middle">
      ${finalPuzzle && (settings.hostless || settings.rounds) ? solvedBoard(finalPuzzle, scene) : nothing}${(scene.podium ?? scoreboard)(view, scene)}
    </div>`;
  const clue = (round ?? lastPuzzle)?.clue;
  return html`<div class="play">
    <div class="side">
      ${round ? letterBoard(round, scene) : html`<p class="round-card">${strings.roundNumber(snapshot.round || 1)}</p>`}
    </div>
    <div class="middle">
      ${round ? board(round.tiles, strings, { filling, shape: settings.rules.board }) : lastPuzzle ? solvedBoard(lastPuzzle, scene) : logo(strings)}
    </div>
    ${look ? html`<div class="gauge">${look.gauge}</div>` : nothing}
    ${clue === undefined ? nothing : clueBar(clue, strings)} ${scoreboard(view, scene)}
  </div>`;
}
