import { css } from "lit";

/** How the screens place their parts. In a game, no row's height depends on what has just happened. */
export const layoutStyles = css`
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
  .panel button {
    font-size: max(1em, 12px);
  }
  .play {
    flex: 1;
    min-height: 0;
    display: grid;
    gap: 0.5em 1em;
    grid-template:
      "side board" minmax(0, 1fr) "gauge clue" minmax(2.9em, auto)
      "scores scores" auto / 13em 1fr;
  }
  .side {
    grid-area: side;
    display: grid;
    grid-template-rows: 100%;
    place-items: center;
  }
  .play > .middle {
    grid-area: board;
  }
  .gauge {
    grid-area: gauge;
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
    font-size: 2.3em;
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
  .choices {
    gap: 0.4em 1.4em;
    font-size: max(0.9em, 11px);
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
    justify-content: center;
    gap: 0.4em;
    min-height: 2.3em;
    font-size: max(0.95em, 11px);
  }
  .controls button {
    flex: none;
  }
  [data-place="round"] .commands {
    flex: none;
  }
  .solve-bar {
    position: relative;
    flex: 1;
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
  @media (pointer: coarse) {
    .solve-help {
      display: none;
    }
    /* A phone on its side: the letters need the whole height, and the menu moves to the bottom row. */
    @container stage (aspect-ratio >= 1) and (height < 500px) {
      .play {
        grid-template:
          "side board board" minmax(0, 1fr) "side clue gauge" minmax(2.9em, auto)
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
        "board board" minmax(0, 1fr) "clue gauge" minmax(2.2em, auto)
        "scores scores" auto "side side" max(10em, 4 * var(--_target, 0px) + 9px) / 1fr auto;
      gap: 0.35em 0;
    }
    .play > .clue {
      min-height: 0;
    }
    .gauge {
      width: 8em;
    }
    .segments {
      width: 100%;
    }
    .segments span {
      flex: none;
      min-width: 5.2em;
      text-align: start;
    }
    .segments label {
      padding-inline: 0.3em;
    }
    .prompt {
      height: 3.3em;
      font-size: 0.95em;
    }
    .controls {
      flex-direction: column;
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
