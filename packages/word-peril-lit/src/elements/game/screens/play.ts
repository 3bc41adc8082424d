import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { defaultClue, isEmoji, limits, standings, type GameView } from "word-peril-core";
import type { PerilStrings } from "../../../locales/en";
import { cluePicture } from "../../../stage/clue-picture";
import { boardOf, solvedBoard } from "../../board/template";
import { letterBoard } from "../../letters/template";
import { scoreboard } from "../../scoreboard/template";
import { controlText, pressLetter, typesWhole, type Scene } from "../scene";
import { podium } from "./podium";
import { clueBar, logo } from "./titles";

/** The score, puzzle and results screens. The first two share one grid, so that the board stays where it is. */
export function gameScreen(view: GameView, scene: Scene): TemplateResult {
  const { strings, snapshot, look, filling, controls, countdown } = scene;
  const { round, phase, lastPuzzle } = view;
  const { finalPuzzle, settings } = snapshot;
  // A game that ends by itself has had no score screen to show its last answer.
  if (phase === "over")
    return html`<div class="middle">
      ${finalPuzzle && (settings.hostless || settings.rounds) ? solvedBoard(finalPuzzle, view, strings) : nothing}${podium(view, scene)}
    </div>`;
  const keys = {
    press: (letter: string) => pressLetter(scene, letter),
    isWaiting: !scene.available.includes("guessLetter"),
    isFilling: filling !== undefined,
    playable: controls.onlyLetters,
  };
  const clue = (round ?? lastPuzzle)?.clue;
  const picture = (round ?? lastPuzzle)?.picture ?? (clue && isEmoji(clue) ? clue : undefined);
  const title = controlText(scene, "title");
  const hasLetters = round && !typesWhole(scene);
  const isCrowd = snapshot.seats > limits.seats || view.players.length > limits.seats;
  const card = round
    ? title
    : controls.banner
      ? strings.comingUp(title ?? "")
      : strings.roundNumber(snapshot.round || 1);
  // Before a buzz, it is nobody's turn.
  const marked =
    controls.pass === false && controls.solve === false && !hasLetters && !scene.snapshot.controls?.solve
      ? { ...view, currentPlayer: -1 }
      : view;
  return html`<div
    class="play"
    data-moment=${(snapshot.steps && view.last?.type) ?? ""}
    ?data-unlettered=${typesWhole(scene)}
  >
    <div class="side">
      ${hasLetters ? letterBoard(view, strings, keys) : html`<div class="card">${card ? html`<p class="round-card">${card}</p>` : nothing}${countdown}</div>`}
    </div>
    <div class="middle" ?data-picture=${picture}>
      ${cluePicture(picture, strings.picture)}${boardOf(view, strings, filling) ?? logo(strings, settings.look)}
    </div>
    <div class="gauge">${look?.gauge}${hasLetters ? countdown : nothing}</div>
    ${clue === undefined ? nothing : clueBar(picture && (clue === picture || clue === defaultClue) ? strings.picture.toUpperCase() : clue, strings)}
    ${isCrowd ? topFive(view, strings) : scoreboard(marked, strings, look?.notes, scene.away, controls.out)}
    ${round && title && controls.banner ? keyed(view.roundNumber, html`<p class="banner" part="banner" aria-hidden="true">${title}</p>`) : nothing}
  </div>`;
}

/** The five leading players, for a game with too many to show them all. */
function topFive(view: GameView, strings: PerilStrings): TemplateResult {
  const top = standings(view).slice(0, 5);
  const players = top.map(({ player, place, name, score }) => ({
    id: view.players[player]!.id,
    name: `${place}. ${name}`,
    score,
  }));
  const leaders = top.flatMap(({ player }, index) => (view.leaders.includes(player) ? index : []));
  return html`<div class="top-five">
    ${scoreboard({ ...view, phase: "scores", players, leaders }, strings)}
  </div>`;
}
