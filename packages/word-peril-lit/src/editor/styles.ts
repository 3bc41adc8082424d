import { css } from "lit";

export const styles = css`
  .shelf .row > select {
    width: 11em;
  }
  .editor {
    width: 100%;
    height: 100%;
    gap: 0.4em;
    padding: 0.5em 0.8em;
    font-size: max(0.8em, 12px);
  }
  .editor > .panel-body {
    flex: 1;
    display: flex;
    flex-direction: column;
    font-size: 1em;
  }
  .editor > .row {
    flex: none;
  }
  .sides {
    flex: 1 0 17em;
    display: grid;
    grid-template: minmax(0, 1fr) / 2fr 3fr;
    gap: 1em;
    contain: size;
  }
  .editor textarea {
    flex: 1;
    resize: none;
    font-family: ui-monospace, monospace;
    white-space: pre;
    tab-size: 16;
  }
  .writing,
  .reading,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  .reading .segments {
    flex: none;
    text-align: center;
  }
  .doubt {
    flex: none;
    display: grid;
    gap: 0.4em;
    padding: 0.5em;
    border: 2px solid var(--_accent);
    border-radius: 0.5em;
    overflow-wrap: anywhere;
  }
  .doubt .row {
    justify-content: start;
  }
  .doubt button {
    white-space: normal;
  }
  .shown {
    flex: 2;
    display: flex;
    gap: 0.6em;
    min-height: 0;
  }
  .rows,
  .preview {
    flex: 1;
  }
  .rows,
  .notes {
    overflow: auto;
  }
  .rows table {
    width: 100%;
    border-collapse: collapse;
  }
  .rows :is(th, td) {
    padding: 0.15em 0.4em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
  }
  .preview {
    font-size: 0.6em;
    text-align: center;
  }
  .preview .tile {
    animation: none;
  }
  .notes:has(li) {
    flex: 1;
    min-height: 0;
  }
  .notes button {
    width: 100%;
    padding: 0.25em;
    border: 0;
    font-weight: 500;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  .options {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1.2em;
  }
  .options .field > span {
    flex: none;
  }
  .options .field > select {
    width: auto;
    max-width: 14em;
    padding-inline: 0.3em;
  }
  .shelf .field {
    flex: 1 1 14em;
  }
  .shelf .field > :is(select, input) {
    flex: 1;
    width: 0;
    max-width: none;
  }
  .qr {
    justify-self: center;
    width: min(100%, 20em, 40cqh);
  }
  @container stage (aspect-ratio < 1) {
    .backdrop:has(.editor) {
      padding: 0.2em;
    }
    .sides {
      flex-basis: 30em;
      grid-template: minmax(0, 2fr) minmax(0, 3fr) / 1fr;
    }
    .sides:has(.doubt) {
      flex-basis: 38em;
      grid-template-rows: minmax(0, 1fr) minmax(0, 5fr);
    }
    .options .field {
      flex: 1 1 100%;
    }
    .editor .preview,
    .reading .segments span {
      display: none;
    }
  }
`;
