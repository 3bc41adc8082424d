import { css } from "lit";
import { cluePictureStyles } from "../../stage/clue-picture";

export const styles = css`
  .top {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .standing {
    display: flex;
    align-items: baseline;
    gap: 0.9em;
  }
  .top b {
    flex: none;
    font-size: 1.25em;
  }
  .top .row {
    margin-inline-start: auto;
    flex: none;
    justify-content: end;
    font-size: max(0.8em, 11px);
  }
  .play {
    flex: 1 0 auto;
    display: flex;
    gap: 1.5em;
  }
  .side {
    flex: 0 0 30em;
    display: grid;
    align-content: center;
    gap: 0.9em;
  }
  .first {
    padding: 0 0.3em;
    border-radius: 0.15em;
    color: var(--_on-tile);
    background: var(--_tile);
  }
  .prompt {
    height: 3.75em;
    align-content: center;
    font-size: 1.4em;
    font-weight: 700;
  }
  ${cluePictureStyles}
  .clued {
    display: contents;
  }
  .clued:has(.clue-picture) {
    flex: 1;
    display: flex;
    gap: 0.6em;
  }
  .clue-picture {
    flex: 0 0 38%;
  }
  .grid-box {
    flex: 1;
    /* With less than this, a letter would be under 14 pixels. */
    min-height: calc(var(--rows) * 25px);
    container-type: size;
    display: grid;
    place-content: center;
  }
  .grid {
    display: grid;
    direction: ltr;
    grid-template-columns: repeat(var(--columns), 1em);
    grid-auto-rows: 1em;
    font-size: min(100cqw / var(--columns), 100cqh / var(--rows), 8em);
  }
  .tile {
    position: relative;
    display: grid;
    place-content: center;
    margin: 0.08em;
    border: 0.04em solid var(--_line);
    border-radius: 0.14em;
    font-size: 0.56em;
    font-weight: 800;
  }
  .tile:is(.open, .typed) {
    border-color: var(--_text);
    background: var(--_panel);
  }
  .tile.open {
    color: var(--_muted);
    font-weight: 300;
  }
  .tile:is(.exact, .misplaced, .absent) {
    animation: flip 0.3s backwards;
  }
  :is(.tile, .key).exact {
    color: var(--_on-tile);
    background: var(--_tile);
    border-color: var(--_tile);
  }
  :is(.tile, .key).misplaced {
    color: var(--_on-accent);
    background: var(--_accent);
    border-color: var(--_accent);
    border-radius: 50%;
  }
  .tile.misplaced::after {
    content: "*";
    position: absolute;
    top: 0.3em;
    right: 0.35em;
    font-size: 0.55em;
  }
  :is(.tile, .key).absent {
    color: var(--_muted);
    background: color-mix(in srgb, var(--_muted) 16%, var(--_stage));
    border-color: transparent;
    font-weight: 500;
  }
  .key.absent {
    text-decoration: line-through;
  }
  @keyframes flip {
    from {
      transform: scaleY(0);
    }
  }
  .keyboard {
    display: grid;
    gap: 0.35em;
    direction: ltr;
  }
  .keyboard > div {
    display: flex;
    justify-content: center;
    gap: 0.8%;
  }
  .key {
    flex: 0 1 9.28%;
    height: 2.1em;
    padding: 0;
    border-radius: 0.3em;
    font-size: 1.4em;
  }
  .wide button {
    flex: 0 0 auto;
    min-width: 40%;
    padding: 0.6em;
    font-size: 1.2em;
  }
  .words {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
    gap: 0.3em 1em;
    max-height: 36cqh;
    overflow: auto;
  }
  .words li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .words b {
    padding: 0.1em 0.4em;
    border: 1px solid var(--_line);
    border-radius: 0.25em;
    letter-spacing: 0.06em;
    overflow-wrap: anywhere;
  }
  .words .found {
    color: var(--_on-tile);
    background: var(--_tile);
  }
  .share {
    max-height: 28cqh;
    overflow: clip;
    font: inherit;
    font-size: 1.3em;
    line-height: 1.2;
    user-select: all;
  }
  .settings {
    display: grid;
    gap: 0.6em;
    font-size: max(1.2em, 14px);
  }
  .settings .field > select {
    width: 12em;
  }
  .rule {
    font-size: max(1.15em, 13px);
  }
  .legend {
    font-size: 0.85em;
  }
  .chart {
    font-size: 1.2em;
  }
  .chart th {
    width: 2.5em;
  }
  .chart i {
    display: inline-block;
    height: 1.1em;
    margin-inline-end: 0.4em;
    vertical-align: middle;
    background: var(--_tile);
  }
  /* The top of a wide stage is full of buttons, and there is room under the keyboard. */
  @container stage (aspect-ratio >= 1) {
    .hint {
      inset: auto 1.2em 0 auto;
      translate: none;
      border-radius: 0.6em 0.6em 0 0;
    }
  }
  @container stage (height < 440px) and (aspect-ratio > 1) {
    .screen {
      gap: 0.2em;
      padding-block: 0.3em;
    }
    .side {
      flex-basis: 40em;
      gap: 0.2em;
    }
    .side h2,
    .legend {
      display: none;
    }
    .prompt {
      height: 2.5em;
      font-size: 1.25em;
    }
  }
  @container stage (aspect-ratio < 1) {
    .settings .field {
      flex-direction: column;
      align-items: stretch;
      gap: 0.2em;
    }
    .settings .field > select {
      width: auto;
    }
    .standing {
      justify-content: space-between;
    }
    .top button {
      padding-inline: 0.3em;
    }
    .legend {
      display: none;
    }
    .top {
      flex-direction: column;
      align-items: stretch;
      gap: 0.3em;
    }
    .top b {
      font-size: 0.95em;
    }
    .top .row {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 0.3em;
      margin: 0;
    }
    .play {
      flex-direction: column;
      gap: 0.6em;
    }
    .side {
      flex: none;
      gap: 0.4em;
    }
    .prompt {
      font-size: 1.05em;
    }
  }
`;
