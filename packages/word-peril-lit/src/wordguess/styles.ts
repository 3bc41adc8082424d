import { css } from "lit";

export const styles = css`
  .top {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .top b {
    flex: none;
    font-size: 1.4em;
  }
  .top .row {
    margin-inline-start: auto;
    justify-content: end;
    font-size: 0.9em;
  }
  .play {
    flex: 1;
    min-height: 0;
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
  .grid-box {
    flex: 1;
    min-height: 0;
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
    text-transform: uppercase;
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
    background: none;
    border-color: transparent;
    font-weight: 400;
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
    flex: 0 0 9.28%;
    height: 2.1em;
    padding: 0;
    border-radius: 0.3em;
    font-size: 1.4em;
  }
  .wide button {
    flex: 0 0 40%;
    padding: 0.6em 0;
    font-size: 1.2em;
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
  @container stage (aspect-ratio < 1) {
    .top {
      gap: 0.6em;
    }
    .top b {
      font-size: 0.95em;
    }
    .top .row {
      flex-wrap: nowrap;
      font-size: 0.75em;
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
