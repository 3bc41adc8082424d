import { css } from "lit";

/** How the screens place their parts. */
export const layoutStyles = css`
  .top {
    order: -1;
    display: flex;
    align-items: center;
    gap: 0.4em 1em;
    min-height: 2.1em;
  }
  .status {
    flex: 1;
    display: flex;
    align-items: baseline;
    gap: 0.8em;
    min-width: 19em;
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
  .left {
    flex: none;
  }
  .tools {
    margin-inline-start: auto;
    justify-content: end;
    font-size: 0.64em;
  }
  .play {
    flex: 1;
    min-height: 0;
    display: flex;
    gap: 1em;
  }
  .middle > h2 {
    flex: none;
    max-height: 2.3em;
    overflow: clip;
  }
  .count {
    min-height: 1.3em;
    font-size: 1.5em;
  }
  .report {
    max-height: 7.6em;
    overflow: clip;
    overflow-wrap: anywhere;
    font-size: 0.9em;
  }
  .report button {
    margin: 0.3em;
  }
  .report b {
    display: block;
    font-size: 1.6em;
  }
  .solve-bar {
    display: flex;
    align-self: center;
    align-items: center;
    gap: 0.5em;
    width: min(100%, 49em);
  }
  .solve-bar input {
    flex: 1;
    text-align: center;
  }
  .solve-bar input:not(:placeholder-shown) {
    text-transform: uppercase;
  }
  .solve-bar input:not(:focus) + .solve-help {
    display: none;
  }
  .prompt {
    flex: none;
    min-height: 1.25em;
    max-height: 2.5em;
    overflow: clip;
    font-size: 1.3em;
    font-weight: 700;
  }
  .commands {
    font-size: 1.05em;
  }
  [data-place="round"] .commands,
  .notice {
    font-size: 0.85em;
  }
  .answer {
    align-self: center;
    padding: 0.1em 1em;
    border: 0.1em dashed var(--_accent);
    border-radius: 0.4em;
    font-size: 1.15em;
  }
  .log {
    border-collapse: collapse;
  }
  .log :is(td, th) {
    padding: 0.25em 0.5em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
  }
  .log td + td {
    white-space: nowrap;
  }
  [data-place="audience"] .letters {
    pointer-events: none;
  }
  :host(:fullscreen) [data-place="audience"] .tools:not(:hover, :focus-within) {
    opacity: 0;
  }
  .rule {
    font-size: 1.4em;
  }
  .correction {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 0.6em;
  }
  .correction input {
    width: 100%;
  }
  @container stage (aspect-ratio < 1) {
    .top {
      flex-direction: column;
      align-items: stretch;
    }
    .status {
      font-size: 0.85em;
    }
    .tools {
      margin: 0;
      justify-content: center;
      font-size: 0.75em;
    }
    .play {
      flex-direction: column;
      gap: 0.6em;
    }
    .prompt {
      height: 3.75em;
      max-height: none;
      align-content: center;
      font-size: 1em;
    }
    [data-place="round"] .prompt {
      height: 2.5em;
    }
    .commands {
      font-size: 0.9em;
    }
    .commands button {
      padding: 0.75em 0.55em;
    }
    .solve-help {
      display: none;
    }
    .solve-bar ::placeholder {
      font-size: 0.75em;
    }
    .rule {
      font-size: 1.1em;
    }
  }
`;
