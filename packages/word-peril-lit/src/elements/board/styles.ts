import { css } from "lit";

export const narrowBoard = css`
  [data-narrows] {
    --across: var(--narrow-columns);
    --down: var(--narrow-rows);
  }
  [data-narrows] .tile {
    grid-area: var(--cell, auto);
    visibility: visible;
  }
  [data-narrows] .spare {
    display: none;
  }
`;

export const boardStyles = css`
  .board-box {
    --across: var(--columns);
    --down: var(--rows);
    flex: 1;
    min-height: 0;
    container-type: size;
    display: grid;
    place-content: center;
  }
  .board {
    display: grid;
    direction: ltr;
    grid-template-columns: repeat(var(--across), 1em);
    grid-auto-rows: 1.17em;
    padding: 0.12em;
    border: 0.06em solid var(--_accent);
    border-radius: 0.28em;
    font-size: min(100cqw / (var(--across) + 0.4), 100cqh / (var(--down) * 1.17 + 0.4));
    background: var(--word-peril-board, #040720);
    box-shadow: 0 0 0.5em color-mix(in srgb, var(--_accent) 35%, transparent);
  }
  .tile {
    display: grid;
    place-content: center;
    margin: 0.05em;
    border-radius: 0.1em;
    font-size: 0.76em;
    font-weight: 800;
    line-height: 1;
    color: var(--_on-tile);
    background: var(--_tile) linear-gradient(160deg, #fff5, transparent 55%);
  }
  .tile.unused {
    background: var(--_unused);
  }
  .tile.shown {
    background: var(--_shown);
    animation: flip 0.4s backwards;
  }
  .corner {
    visibility: hidden;
  }
  .filled {
    text-transform: uppercase;
  }
  .cursor {
    outline: 0.1em solid var(--_accent);
    background: var(--_accent);
  }
  @keyframes flip {
    0%,
    50% {
      color: transparent;
      background: var(--_tile);
    }
    50% {
      transform: scaleX(0);
    }
  }

  @media (forced-colors: active) {
    .tile:not(.unused) {
      border: 2px solid;
    }
  }
`;
