import { css } from "lit";

export const boardStyles = css`
  .board-box {
    flex: 1;
    min-height: 0;
    container-type: size;
    display: grid;
    place-content: center;
  }
  .board {
    --across: var(--columns);
    --down: var(--rows);
    display: grid;
    direction: ltr;
    grid-template-columns: repeat(var(--across), 1em);
    grid-auto-rows: 1.17em;
    padding: 0.12em;
    border: 0.06em solid var(--_accent);
    border-radius: 0.28em;
    font-size: min(100cqw / (var(--across) + 0.4), 100cqh / (var(--down) * 1.17 + 0.4));
    background: #040720;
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
    background: var(--_unused) linear-gradient(160deg, #fff1, #0004);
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
  slot[name="logo"] {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  ::slotted([slot="logo"]) {
    min-height: 0;
    max-width: 100%;
    max-height: 100%;
    object-fit: contain;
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
  @container stage (aspect-ratio < 1) {
    .clue > span {
      font-size: clamp(0.85em, 24em / var(--length), 1.4em);
    }
    .board[data-narrows] {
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
  }
  @media (forced-colors: active) {
    .tile:not(.unused) {
      border: 2px solid;
    }
  }
`;
