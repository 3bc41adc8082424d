import { css } from "lit";

export const scoreboardStyles = css`
  .scoreboard {
    display: flex;
    justify-content: center;
    gap: 0.3em 0.6em;
  }
  .player {
    position: relative;
    flex: 0 1 17em;
    display: grid;
    align-content: center;
    padding: 0.2em 0.5em;
    border: 0.12em solid var(--_line);
    border-radius: 0.6em;
    background: var(--_panel);
  }
  .player[data-out] {
    border-style: dashed;
    font-style: italic;
  }
  .player[data-locked-out] {
    border-color: var(--_danger);
    text-decoration: line-through var(--_danger) 0.15em;
  }
  .name {
    max-height: 3.3em;
    overflow: clip;
    overflow-wrap: anywhere;
    font-weight: 700;
    line-height: 1.1;
    font-size: clamp(0.75em, var(--room, 21em) / var(--length), var(--largest, 1.35em));
  }
  .points {
    flex: none;
    display: grid;
  }
  .points small {
    height: 1.2em;
    font-size: 0.85em;
    line-height: 1.2;
  }
  .score {
    position: relative;
    font-size: var(--digits, 2.4em);
    font-weight: 800;
    line-height: 1.05;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    overflow: clip;
  }
  .score[data-count] {
    -webkit-text-fill-color: transparent;
  }
  .score[data-count]::after {
    content: attr(data-count) / "";
    position: absolute;
    inset: 0;
    -webkit-text-fill-color: currentColor;
  }
  .current {
    color: var(--_on-tile);
    background: var(--_tile);
    border-color: var(--_text);
    box-shadow: 0 0 1em color-mix(in srgb, var(--_tile) 55%, transparent);
  }
  .leader {
    color: var(--_on-accent);
    background: var(--_accent);
    border-color: var(--_text);
  }
  .current,
  .leader {
    outline: 0.2em solid transparent;
  }
  [data-crowded] {
    --digits: 1.4em;
    --largest: 1.1em;
    --room: 19em;
    flex-wrap: wrap;
  }
  [data-crowded] .player {
    flex-basis: calc(25% - 0.5em);
  }
  [data-crowded] li.player {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    height: 2.65em;
    padding-block: 0;
    text-align: start;
  }
  [data-crowded] .points {
    text-align: end;
  }
  [data-crowded] .points small {
    font-size: 0.7em;
  }
  .player input {
    width: 100%;
    margin: 0.3em 0;
    padding-inline: 0.2em;
    font-size: 1.3em;
    font-weight: 700;
    text-align: center;
  }
  [data-crowded] input {
    margin: 0.1em 0;
    font-size: 1em;
  }
`;

export const narrowScoreboard = css`
  .scoreboard {
    --digits: 1.6em;
    --largest: 1em;
    --room: 15em;
    flex-wrap: wrap;
    gap: 0.2em 0.3em;
  }
  .scoreboard .player {
    flex-basis: calc(50% - 0.2em);
  }
  [data-several] {
    --digits: 1.1em;
  }
  [data-several] li.player {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    height: 2.05em;
    padding: 0 0.35em;
    text-align: start;
  }
  [data-several] .player:not(.current) small {
    display: none;
  }
  [data-several] .current small {
    height: 1em;
    font-size: 0.6em;
    line-height: 1;
  }
  [data-crowded] input {
    font-size: 0.8em;
  }
  .names:not([data-crowded]) .player {
    flex-basis: 100%;
  }
`;
