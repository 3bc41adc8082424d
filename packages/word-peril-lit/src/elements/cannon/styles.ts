import { css } from "lit";

export const styles = css`
  :host {
    --_sky: var(--word-peril-sky, #16246e);
    --_cloud: #2b3985;
    --_near: #1f6b3a;
    --_far: #17503a;
  }
  :host(:not([theme="dark"])) {
    --_sky: var(--word-peril-sky, #8fd6ff);
    --_cloud: #ffffff;
    --_near: #86d792;
    --_far: #b2e5bd;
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
      radial-gradient(45% 26% at 18% 100%, var(--_near) 99%, transparent),
      radial-gradient(55% 32% at 82% 100%, var(--_far) 99%, transparent),
      linear-gradient(var(--_sky), transparent);
  }
  .card {
    display: grid;
    gap: 0.8em;
    width: min(96%, 58em);
    max-height: 98%;
    overflow: auto;
    padding: 1.1em 1.4em;
    border-radius: 1.4em;
    background: var(--_panel);
    box-shadow:
      0 0 0 0.2em var(--_line),
      0 0.6em 0 #0002;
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
    flex: 0 1 10em;
    width: 10em;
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
    font-size: 1.25em;
    text-align: start;
  }
  .picks {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 0.6em 1.6em;
  }
  .picks.course {
    grid-template-columns: 1fr;
  }
  .course svg {
    max-height: 2.8em;
  }
  .pictures.lessons {
    grid-auto-flow: row;
    grid-template-columns: repeat(10, 1fr);
    gap: 0.3em;
  }
  .pictures.lessons label {
    gap: 0;
    padding: 0.1em 0;
    border-radius: 0.6em;
  }
  .lessons label:has(:disabled) {
    border-style: dashed;
    color: var(--_muted);
    font-weight: 400;
  }
  .lessons :disabled {
    cursor: default;
  }
  .who {
    width: min(96%, 36em);
  }
  .earned svg {
    height: 3.4em;
  }
  .kept {
    display: grid;
    gap: 0.4em;
  }
  .kept button {
    text-align: start;
    overflow-wrap: anywhere;
  }
  .remark {
    margin-top: 0.4em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .pictures {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(min-content, 1fr);
    gap: 0.5em;
  }
  .pictures label {
    position: relative;
    display: grid;
    align-content: space-evenly;
    gap: 0.2em;
    padding: 0.5em 0.2em;
    border: 0.2em solid var(--_line);
    border-radius: 1em;
    font-size: 1.1em;
    font-weight: 800;
    overflow-wrap: normal;
  }
  .pictures svg {
    width: 100%;
    max-height: 4.5em;
  }

  .pictures label:has(:checked) {
    color: var(--_on-tile);
    background: var(--_tile);
    border-color: var(--_on-tile);
  }
  .welcome .big {
    gap: 0.6em;
  }
  .welcome .primary {
    font-size: 1.3em;
    padding-inline: 1.2em;
  }
  .welcome .primary::before {
    content: "▶ " / "";
  }
  .big .best {
    font-size: 0.9em;
  }
  .extras {
    gap: 0.2em 1.5em;
  }
  .said {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
  .help {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: center;
    gap: 1.2em;
  }
  .help-picture {
    width: 100%;
    max-height: 20em;
  }
  .over {
    grid-template-columns: 2fr 3fr;
    gap: 0.8em 2em;
  }
  .over .big {
    grid-column: 1 / -1;
  }
  .teacher {
    display: grid;
    align-content: space-between;
    gap: 0.5em;
  }
  .teacher .panel-body {
    max-height: min(18em, 42cqh);
  }
  .teacher table {
    width: 100%;
    border-collapse: collapse;
  }
  .teacher :is(th, td) {
    padding: 0.15em 0.3em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
    overflow-wrap: break-word;
  }
  .teacher td {
    overflow-wrap: anywhere;
  }
  .teacher pre {
    white-space: pre-wrap;
    user-select: all;
  }
  .notice {
    padding: 0.2em 1em;
    border-radius: 0.6em;
    background: var(--_panel);
  }
  .left {
    text-align: start;
  }
  .pupil {
    overflow: clip;
    white-space: nowrap;
    font-size: 1.3em;
  }
  .results .totals {
    grid-template-columns: repeat(auto-fit, minmax(5em, 1fr));
    align-items: end;
  }
  .results {
    align-content: center;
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
    align-items: center;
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
    min-height: 1.3em;
    overflow-wrap: anywhere;
    font-size: 1.25em;
    font-weight: 700;
  }
  /* Above a tablet's keyboard, the sky gets all the height that can be spared. */
  @container stage (height < 440px) and (aspect-ratio > 1) {
    .game {
      position: relative;
    }
    .hud {
      position: absolute;
      inset: 0.3em 6em auto;
      pointer-events: none;
      font-size: 1.5em;
    }
    .pupil {
      display: none;
    }
    .base {
      grid-template-columns: 1fr 1fr;
      align-items: center;
      padding: 0.2em 0.6em;
    }
    .note {
      font-size: 1.1em;
    }
    .card {
      gap: 0.4em;
      padding: 0.5em 1em;
    }
    .logo {
      font-size: 1.8em;
    }
    .big,
    .best {
      font-size: 1.15em;
    }
    .pictures svg {
      max-height: 2.8em;
    }
    .steps {
      gap: 0.3em;
      font-size: 1.1em;
    }
  }
  @container stage (aspect-ratio < 1) {
    .card {
      gap: 0.6em;
      padding: 0.8em;
    }
    .picks,
    .help,
    .over {
      grid-template-columns: 1fr;
    }
    .pictures {
      gap: 0.3em;
    }
    .results dd {
      font-size: 1.6em;
    }
    .pictures label {
      font-size: 0.75em;
    }
    .pictures.lessons {
      grid-template-columns: repeat(5, 1fr);
    }
    .entry {
      flex-wrap: wrap;
    }
    .entry input {
      flex-basis: 8em;
    }
    .help-picture {
      max-height: 11em;
    }
    .results {
      gap: 0.4em;
    }
    .results .totals {
      grid-template-columns: repeat(auto-fit, minmax(4em, 1fr));
      font-size: 0.8em;
    }
    .teacher .panel-body {
      max-height: 28cqh;
      font-size: 0.85em;
    }
    .help .steps {
      gap: 0.3em;
      font-size: 1.05em;
    }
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
      min-height: 2.5em;
      font-size: 1em;
    }
  }
`;
