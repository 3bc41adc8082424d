import { css, type CSSResultGroup } from "lit";
import { cluePictureStyles } from "../../stage/clue-picture";
import { basics, stageStyles } from "../../stage/theme";
import { boardStyles, narrowBoard } from "../board/styles";
import { letterStyles, narrowLetters } from "../letters/styles";
import { narrowScoreboard, scoreboardStyles } from "../scoreboard/styles";
import { countdownStyles } from "./countdown";
import { podiumStyles } from "./screens/podium";

/** How the screens place their parts. In a game, no row's height depends on what has just happened. */
const layoutStyles = css`
  slot[name="logo"] {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .own-logo,
  ::slotted([slot="logo"]) {
    min-height: 0;
    max-width: 100%;
    max-height: 100%;
    object-fit: contain;
  }
  slot[name="logo"].small {
    display: contents;
  }
  .small .own-logo {
    height: 100%;
  }
  .small .own-logo,
  .small::slotted([slot="logo"]) {
    max-width: 25%;
  }
  .clue {
    flex: none;
    display: grid;
    place-content: center;
    min-height: 2.9em;
    padding: 0 0.6em;
    border-block: 0.12em solid var(--_accent);
    overflow-wrap: anywhere;
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: 0.04em;
    background: linear-gradient(90deg, transparent, var(--_panel) 15% 85%, transparent);
  }
  .clue > span {
    max-height: 5.5em;
    overflow: clip;
    font-size: clamp(1.05em, 62em / var(--length), 1.9em);
  }
  .screen {
    gap: 0.45em;
    padding: 0.5em 1em 0.7em;
  }
  .top {
    order: -1;
    flex: none;
    display: flex;
    align-items: center;
    gap: 0.7em;
    height: max(2.2em, var(--_target, 0px));
  }
  .status {
    flex: 1;
    display: flex;
    align-items: baseline;
    gap: 0.8em;
  }
  .paused {
    flex: none;
    color: var(--_accent);
  }
  .clock {
    flex: none;
    font-size: 1.8em;
    font-weight: 800;
    line-height: 1;
    font-variant-numeric: tabular-nums;
  }
  .clock small {
    font-size: 0.5em;
    color: var(--_accent);
  }
  .left,
  .tools {
    flex: none;
  }
  .tools {
    margin-inline-start: auto;
  }
  .answer {
    padding: 0.1em 0.8em;
    border: 0.1em dashed var(--_accent);
    border-radius: 0.4em;
  }
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.4em;
  }
  .rule {
    font-size: min(1.4em, 4.4cqw);
  }
  .panel-body,
  .panel button {
    font-size: max(1em, 12px);
  }
  .play {
    flex: 1 0 auto;
    display: grid;
    gap: 0.5em 1em;
    grid-template:
      "side board" minmax(min-content, 1fr) "gauge clue" minmax(2.9em, auto)
      "scores scores" auto / 13em 1fr;
  }
  .side {
    grid-area: side;
    contain: size;
    display: grid;
    grid-template-rows: 100%;
    place-items: center;
  }
  .play > .middle {
    grid-area: board;
  }
  .play > [data-picture] {
    flex-direction: row;
    justify-content: start;
  }
  .play .clue-picture {
    flex: 0 0 34%;
  }
  /* With less than this, a letter would be under 14 pixels. */
  .play > .middle > .board-box {
    min-height: calc((var(--down) * 1.17 + 0.4) * 18.5px);
  }
  /* A short word has large tiles on a wide stage too. */
  .play [data-short] {
    --across: var(--narrow-columns);
    --down: 1;
  }
  .play [data-short] .tile {
    grid-area: var(--cell, auto);
    visibility: visible;
  }
  .play [data-short] .spare {
    display: none;
  }
  .gauge {
    grid-area: gauge;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .card {
    display: grid;
    justify-items: center;
    gap: 0.8em;
  }
  .lobby {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 0.25em;
    overflow: auto;
    font-size: clamp(0.62em, 30em / (var(--count) + 10), 1.5em);
  }
  .lobby li {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    font-weight: 700;
    color: var(--_on-tile);
    background: var(--_tile);
  }
  .kind {
    color: var(--_accent);
  }
  /* Hidden while loading, so that the row does not visibly jump when its buttons arrive. */
  [data-place="loading"] .controls {
    visibility: hidden;
  }
  .top-five {
    grid-area: scores;
  }
  .top-five [data-crowded] .player {
    flex-basis: calc(20% - 0.5em);
  }
  .top-five .name {
    min-width: 0;
    white-space: nowrap;
    text-overflow: ellipsis;
    line-height: 1.4;
  }
  .banner {
    position: absolute;
    inset: 35% 0 auto;
    z-index: 1;
    padding: 0.3em;
    border-block: 0.08em solid var(--_text);
    font-size: min(5em, 12cqw);
    font-weight: 800;
    color: var(--_on-accent);
    background: var(--_accent);
    pointer-events: none;
    visibility: hidden;
    animation: banner 1.4s;
  }
  /* Animations for the start of a round and for a solve. The podium has the winner's. */
  [data-moment="roundStarted"] .board {
    animation: sweep 0.7s ease-out;
  }
  [data-moment="solved"] .board {
    animation: cheer 1.4s;
  }
  @keyframes sweep {
    from {
      clip-path: inset(-1em 100% -1em -1em);
    }
    to {
      clip-path: inset(-1em);
    }
  }
  @keyframes cheer {
    15%,
    55% {
      scale: 1.05;
      box-shadow: 0 0 1.2em 0.2em var(--_accent);
    }
    35% {
      scale: 1;
    }
  }
  @keyframes banner {
    from,
    to {
      visibility: visible;
      scale: 1 0;
    }
    15%,
    80% {
      visibility: visible;
      scale: 1;
    }
  }
  .play > .clue {
    grid-area: clue;
  }
  .play > .scoreboard {
    grid-area: scores;
  }
  .round-card {
    padding: 0.5em;
    border-block: 0.08em solid var(--_accent);
    font-size: 2em;
    font-weight: 800;
    color: var(--_accent);
  }
  .middle > h2 {
    flex: none;
    max-height: 2.3em;
    overflow: clip;
  }
  .count {
    min-height: 1.3em;
    font-size: 1.4em;
  }
  .report {
    max-height: 9em;
    overflow: clip;
    overflow-wrap: anywhere;
    font-size: 0.9em;
  }
  .report b {
    display: block;
    font-size: 1.6em;
  }
  .prompt {
    flex: none;
    height: 2.2em;
    align-content: center;
    overflow: clip;
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.1;
  }
  .controls {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.3em;
    font-size: max(0.95em, 11px);
  }
  .controls button {
    flex: none;
  }
  .overlay-text {
    position: absolute;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
    padding: 0.5em 1em;
    border-radius: 0.4em;
    font-size: 2.4em;
    background: var(--_panel);
  }
  .solve-bar {
    position: relative;
    flex: 1 1 13em;
    display: flex;
    gap: 0.4em;
  }
  .solve-bar input {
    flex: 1;
    width: 0;
    text-align: center;
    text-overflow: ellipsis;
  }
  .solve-bar input:not(:placeholder-shown) {
    text-transform: uppercase;
  }
  .solve-bar ::placeholder {
    font-size: 0.85em;
  }
  .solve-help {
    position: absolute;
    bottom: 105%;
    padding: 0.1em 0.5em;
    border-radius: 0.3em;
    font-size: 0.85em;
    background: var(--_panel);
  }
  input:not(:focus) + .solve-help {
    display: none;
  }
  .notice {
    font-size: 0.85em;
  }
  /*
   * On a large landscape stage the board always fits, so take it out of the flow. Otherwise the browser would
   * measure it, and lay out every tile again, on each frame in which a score counts up.
   */
  @container stage (aspect-ratio >= 1) and (height >= 500px) {
    .play {
      flex: 1 1 0;
      min-height: 0;
      grid-template-rows: minmax(0, 1fr) minmax(2.9em, auto) auto;
    }
    .play > .middle {
      position: relative;
    }
    .play > .middle > .board-box {
      position: absolute;
      inset: 0;
      min-height: 0;
    }
    .play > [data-picture] > .board-box {
      left: 35%;
    }
  }
  @media (pointer: coarse) {
    .solve-help {
      display: none;
    }
    /* A phone on its side: the letters need the whole height, and the menu moves to the bottom row. */
    @container stage (aspect-ratio >= 1) and (height < 500px) {
      .play {
        grid-template:
          "side board board" minmax(min-content, 1fr) "side clue gauge" minmax(2.9em, auto)
          "side scores scores" auto / 18em 1fr auto;
        gap: 0.3em 0;
      }
      .side {
        margin-inline-end: 1em;
      }
      .top {
        height: 1.8em;
      }
      .tools {
        position: absolute;
        right: 1em;
        bottom: 0.7em;
      }
      .controls {
        margin-inline-end: 6.5em;
      }
    }
  }
  @container stage (aspect-ratio < 1) {
    .clue > span {
      font-size: clamp(0.85em, 24em / var(--length), 1.4em);
    }
    .screen {
      gap: 0.35em;
      padding: 0.4em;
    }
    .status {
      flex-wrap: wrap;
      gap: 0 0.6em;
      font-size: 0.85em;
    }
    .answer {
      font-size: 0.75em;
    }
    .play {
      grid-template:
        "board board" minmax(min-content, 1fr) "clue gauge" minmax(2.2em, auto)
        "scores scores" auto "side side" max(10em, 4 * var(--_target, 0px) + 9px) / 1fr auto;
      gap: 0.35em 0;
    }
    .play > .clue {
      min-height: 0;
    }
    .gauge:has(*) {
      min-width: 8em;
    }
    .card {
      grid-auto-flow: column;
      align-items: center;
    }
    .play[data-unlettered] {
      grid-template-rows: minmax(min-content, 1fr) minmax(2.2em, auto) auto 5em;
    }
    .round-card {
      padding: 0.3em;
      font-size: 1.4em;
    }
    .top-five [data-crowded] .player {
      flex-basis: calc(50% - 0.2em);
    }
    .prompt {
      height: 3.3em;
      font-size: 0.95em;
    }
    .controls {
      flex-flow: column;
      justify-content: end;
    }
    [data-solve-bar] .play ~ .controls {
      min-height: calc(2 * max(2.3em, var(--_target, 0px)) + 0.4em);
    }
    .solve-bar {
      flex: none;
    }
    .controls .commands button {
      flex: auto;
      padding-inline: 0.45em;
    }
  }
`;

export const perilStyles: CSSResultGroup = [
  basics,
  stageStyles,
  layoutStyles,
  boardStyles,
  letterStyles,
  scoreboardStyles,
  css`
    @container stage (aspect-ratio < 1) {
      ${narrowBoard}${narrowLetters}${narrowScoreboard}
    }
    /* On a small phone, many players fit only in two rows under a smaller board. */
    @container stage (aspect-ratio < 1) and (height < 620px) {
      .play > [data-crowded] .player {
        flex-basis: calc(25% - 0.3em);
        font-size: 0.9em;
      }
      .play:has(> [data-crowded]) ~ .prompt {
        height: 2.2em;
      }
      .play:has(> [data-crowded]) > .middle > .board-box {
        min-height: calc((var(--down) * 1.17 + 0.4) * 15px);
      }
    }
  `,
  cluePictureStyles,
  podiumStyles,
  countdownStyles,
];
