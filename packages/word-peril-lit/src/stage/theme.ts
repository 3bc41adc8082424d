import { css } from "lit";

/** The colours and base styles that every element needs, including those used on their own. */
export const basics = css`
  :host {
    --_stage: var(--word-peril-stage, #070b24);
    --_glow: var(--word-peril-glow, var(--word-peril-stage, #1c2b82));
    --_panel: var(--word-peril-panel, #151d4d);
    --_text: var(--word-peril-text, #f5f7ff);
    --_muted: var(--word-peril-muted, #b9c2ee);
    --_accent: var(--word-peril-accent, #ffd23f);
    --_on-accent: var(--word-peril-on-accent, #1c1400);
    --_unused: var(--word-peril-unused-tile, #122b8b);
    --_tile: var(--word-peril-tile, #3ddc84);
    --_on-tile: var(--word-peril-on-tile, #03200f);
    --_shown: var(--word-peril-shown-tile, #ffffff);
    --_danger: var(--word-peril-danger, #ff9d9d);
    --_line: color-mix(in srgb, var(--_muted) 45%, transparent);
    display: block;
    position: relative;
    container-type: inline-size;
    width: 100%;
    color-scheme: dark;
  }
  :host([theme="light"]),
  :host(:not([theme="dark"])) [data-light] {
    --_stage: var(--word-peril-stage, #e6edff);
    --_glow: var(--word-peril-glow, var(--word-peril-stage, #ffffff));
    --_panel: var(--word-peril-panel, #ffffff);
    --_text: var(--word-peril-text, #111a45);
    --_muted: var(--word-peril-muted, #434e84);
    --_accent: var(--word-peril-accent, #8a4600);
    --_on-accent: var(--word-peril-on-accent, #ffffff);
    --_unused: var(--word-peril-unused-tile, #2441ad);
    --_tile: var(--word-peril-tile, #62e6a0);
    --_danger: var(--word-peril-danger, #b3122a);
    color-scheme: light;
  }
  /* A shown tile is white, unless the letters on it are light. */
  @supports (color: lch(from red l 0 0)) {
    .tile {
      --_shown: var(--word-peril-shown-tile, lch(from var(--_on-tile) clamp(10, (50 - l) * 1000, 100) 0 0));
    }
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    min-width: 0;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: var(--_text);
    background: var(--_panel);
    border: max(1px, 0.06em) solid var(--_line);
    border-radius: 0.45em;
    padding: 0.4em 0.75em;
  }
  button {
    font-weight: 700;
    cursor: pointer;
    white-space: nowrap;
    user-select: none;
  }
  button:hover {
    border-color: var(--_text);
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** The stage and the controls of every game. Sizes are in em, which the stage's box sets. */
export const stageStyles = css`
  /* Gives the element a height when the page gives it none. */
  .sizer {
    height: 56.25cqw;
    max-height: 100%;
  }
  @container (max-width: 600px) {
    .sizer {
      height: min(195cqw, 820px);
    }
  }
  .frame {
    position: absolute;
    inset: 0;
    container: stage / size;
    touch-action: manipulation;
  }
  .stage {
    position: relative;
    height: 100%;
    overflow: clip;
    font: 500 min(100cqw / 64, 100cqh / 36) / 1.25
      var(--word-peril-font, system-ui, "Segoe UI", Roboto, Arial, sans-serif);
    letter-spacing: normal;
    text-align: center;
    text-transform: none;
    white-space: normal;
    color: var(--_text);
    --_backdrop: var(--_picture, radial-gradient(ellipse 80% 70% at 50% 25%, var(--_glow), transparent))
      var(--_stage);
    background: var(--_backdrop);
  }
  @container stage (aspect-ratio < 1) {
    .stage {
      font-size: min(100cqw / 25, 100cqh / 48);
    }
  }
  :focus-visible {
    outline: max(2px, 0.12em) solid var(--_text);
    outline-offset: 0.1em;
  }
  /* An outline here would make Chromium draw the whole stage again in each frame of a tile's flip. */
  .stage:focus-visible {
    outline: none;
    outline-offset: -2px;
    box-shadow: inset 0 0 0 2px var(--_line);
  }
  @media (forced-colors: active) {
    .stage:focus-visible {
      outline: 2px solid;
    }
  }
  .screen {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    height: 100%;
    padding: 0.7em 1.2em;
    /* Scroll when space runs out, because a board never shrinks below a readable size. */
    overflow: hidden auto;
  }
  .middle {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.7em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0.4em;
  }
  h2 {
    font-size: 2.4em;
    font-weight: 800;
    line-height: 1.1;
    color: var(--_accent);
    overflow-wrap: anywhere;
  }
  input,
  select,
  textarea {
    background: var(--_stage);
    border-color: var(--_muted);
  }
  ::placeholder {
    color: var(--_muted);
  }
  button.primary {
    color: var(--_on-accent);
    background: var(--_accent);
    border-color: var(--_accent);
  }
  [aria-disabled="true"],
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  kbd {
    margin-left: 0.55em;
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.8em;
    font-weight: 500;
  }
  .muted {
    color: var(--_muted);
  }
  .problem {
    color: var(--_danger);
  }
  .one-line {
    overflow: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1em;
    background: color-mix(in srgb, var(--_stage) 85%, transparent);
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    width: 46em;
    max-height: 100%;
    padding: 1em 1.3em;
    border: 0.1em solid var(--_accent);
    border-radius: 0.8em;
    background: var(--_panel);
    outline: 0;
  }
  .panel h2 {
    font-size: 1.7em;
  }
  .panel-body {
    display: grid;
    gap: 0.6em;
    min-height: 0;
    padding: 0.3em;
    overflow: auto;
    overflow-wrap: anywhere;
    text-align: start;
  }
  [part~="choice"] input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    appearance: none;
    border: 0;
    border-radius: inherit;
    background: none;
    cursor: pointer;
  }
  .shield {
    position: absolute;
    z-index: 9;
    visibility: hidden;
  }
  .hint {
    display: none;
    position: absolute;
    top: 0;
    left: 50%;
    z-index: 1;
    translate: -50%;
    white-space: nowrap;
    pointer-events: none;
    padding: 0.15em 1em;
    border-radius: 0 0 0.6em 0.6em;
    font-size: 0.9em;
    color: var(--_on-accent);
    background: var(--_accent);
  }
  @media (hover: hover) {
    :host(:not(:focus-within)) .hint {
      display: block;
    }
  }
  @media (pointer: coarse) {
    .stage {
      --_target: 44px;
    }
    kbd {
      display: none;
    }
  }
  button,
  select,
  summary,
  input:not([type="checkbox"], [type="radio"]),
  .segments label,
  .field {
    min-height: var(--_target, 0px);
  }
  @container stage (aspect-ratio < 1) {
    .screen {
      padding: 0.6em;
    }
    h2 {
      font-size: 1.7em;
    }
    kbd {
      display: none;
    }
  }
`;
