import { css } from "lit";

export const styles = css`
  :host {
    --_sky: var(--word-peril-sky, #16246e);
    --_cloud: #ffffff14;
  }
  :host(:not([theme="dark"])) {
    --_sky: var(--word-peril-sky, #8fd6ff);
    --_cloud: #ffffffc0;
  }
  .stage {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    font-size: max(min(100cqw / 64, 100cqh / 36), min(13px, 100cqh / 27, 100cqw / 42));
    background-image:
      radial-gradient(7em 2em at 14% 24%, var(--_cloud) 97%, transparent),
      radial-gradient(3.4em 2.8em at 16% 20%, var(--_cloud) 97%, transparent),
      radial-gradient(8em 2.2em at 84% 38%, var(--_cloud) 97%, transparent),
      radial-gradient(4em 3em at 82% 33%, var(--_cloud) 97%, transparent),
      radial-gradient(45% 26% at 18% 100%, #4cc15e88 99%, transparent),
      radial-gradient(55% 32% at 82% 100%, #4cc15e66 99%, transparent),
      linear-gradient(var(--_sky), transparent);
  }
  .card {
    display: grid;
    gap: 1.1em;
    width: min(94%, 48em);
    max-height: 98%;
    overflow: auto;
    padding: 1.4em;
    border-radius: 1.4em;
    background: var(--_panel);
    box-shadow: 0 0.5em 0 #0002;
  }
  .logo {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    font-size: 3.4em;
  }
  .logo span {
    padding: 0.1em 0.35em;
    border-radius: 0.35em;
    color: #fff;
    background: #c62a45;
    rotate: -4deg;
  }
  .logo span + span {
    background: #6e56cf;
    rotate: 3deg;
  }
  .big {
    font-size: 1.5em;
  }
  .big button {
    border-radius: 1em;
  }
  button.primary {
    color: var(--_on-tile);
    background: var(--_tile);
    border-color: var(--_on-tile);
  }
  .name {
    flex: none;
    width: 8em;
  }
  .best {
    font-size: 1.5em;
    font-weight: 800;
  }
  .steps {
    display: grid;
    gap: 0.6em;
    padding-inline-start: 1.6em;
    list-style: decimal;
    font-size: 1.35em;
    text-align: start;
  }
  .results {
    display: grid;
    gap: 0.9em;
  }
  .game {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
  }
  .bar {
    display: flex;
    justify-content: space-between;
    padding: 0.25em 0.8em;
    font-size: 0.9em;
    background: var(--_panel);
  }
  .menu {
    position: relative;
  }
  .menu > button::after {
    content: " ▾" / "";
  }
  .items {
    position: absolute;
    z-index: 1;
    top: 110%;
    display: grid;
    gap: 0.3em;
    width: max-content;
    padding: 0.4em;
    border-radius: 0.6em;
    font-size: 1.3em;
    background: var(--_panel);
    box-shadow: 0 0.2em 0.8em #0006;
  }
  .hud {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    padding: 0 0.5em;
    font-size: 1.7em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }
  .lives {
    text-align: start;
    color: var(--_danger);
  }
  .hud :last-child {
    text-align: end;
  }
  .sky {
    position: relative;
    flex: 1;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: crosshair;
    touch-action: none;
    color: var(--_text);
    border-color: var(--_panel);
    outline-color: var(--word-peril-laser, #ff2d87);
  }
  .base {
    display: grid;
    gap: 0.3em;
    padding: 0.5em 0.6em 0.3em;
    background: var(--_panel);
  }
  .entry {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    font-size: 1.7em;
  }
  .entry input {
    flex: 0 1 15em;
    padding: 0.1em;
    font-weight: 700;
    text-align: center;
  }
  .entry button {
    flex: none;
    padding-block: 0.1em;
  }
  .note {
    height: 1.3em;
    overflow: clip;
    font-size: 1.25em;
    font-weight: 700;
  }
  @container stage (aspect-ratio < 1) {
    .stage {
      font-size: min(100cqw / 25, 100cqh / 40);
    }
    .logo {
      font-size: 2.4em;
    }
    .big,
    .steps,
    .hud {
      font-size: 1.2em;
    }
    .note {
      height: 2.5em;
      font-size: 1em;
    }
  }
`;
