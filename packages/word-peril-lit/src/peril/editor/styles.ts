import { css } from "lit";

export const editorStyles = css`
  .editor {
    width: 100%;
    height: 100%;
    font-size: 0.9em;
  }
  .sides {
    flex: 1;
    min-height: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 1em;
  }
  .editor textarea {
    resize: none;
    font-family: ui-monospace, monospace;
    white-space: pre;
  }
  .reading,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-height: 0;
  }
  .preview,
  .notes {
    flex: 1;
  }
  .preview {
    font-size: 0.65em;
  }
  .preview .tile {
    animation: none;
  }
  .notes {
    overflow: auto;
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
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.4em 1em;
  }
  .options input:not([type]) {
    width: 13em;
  }
  @container stage (aspect-ratio < 1) {
    .editor {
      padding: 0.6em;
    }
    .sides {
      grid-template: minmax(0, 1fr) minmax(0, 1.2fr) / 1fr;
    }
    .options .field {
      width: 100%;
    }
  }
`;
