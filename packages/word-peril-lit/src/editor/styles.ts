import { css } from "lit";
import { rowHeight } from "./table";

export const styles = css`
  .segments {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em;
  }
  .segments span {
    margin-inline-end: 0.3em;
  }
  .segments label {
    position: relative;
    flex: auto;
    align-content: center;
    padding: 0.35em 0.7em;
    border: 1px solid var(--_line);
    border-radius: 2em;
    font-weight: 700;
  }
  .segments label:has(:checked) {
    color: var(--_on-tile);
    background: var(--_tile);
    text-decoration: underline transparent;
  }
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
    display: flex;
    gap: 1em;
    contain: size;
  }
  .writing,
  .source {
    flex: 3;
  }
  .reading {
    flex: 2;
  }
  .entries {
    flex: 1;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 2.4em;
    outline: 0;
  }
  .entries table {
    width: 100%;
    min-width: 26em;
    table-layout: fixed;
    border-spacing: 0;
  }
  .entries th {
    position: sticky;
    top: 0;
    z-index: 1;
    text-align: start;
    background: var(--_panel);
  }
  .entries th button {
    border: 0;
  }
  .entries td {
    height: ${rowHeight}px;
    padding: 0 2px 0 0;
  }
  .entries td > * {
    display: block;
    width: 100%;
    height: ${rowHeight}px;
    border-radius: 0.2em;
    outline-offset: -2px;
  }
  .entries td > button {
    padding: 2px;
  }
  .entries td > p {
    overflow: clip;
    font-size: 11px;
    line-height: 14px;
    align-content: center;
  }
  .entries img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  [data-current] td > :is(input, button) {
    border-color: var(--_accent);
  }
  .picture-column {
    width: 4.4em;
  }
  .date-column {
    width: 8.5em;
  }
  .row-tools {
    justify-content: start;
  }
  [data-unread] {
    color: var(--_muted);
    text-decoration: line-through;
  }
  .writing,
  .reading,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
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
  .reading .rows,
  .preview {
    flex: 1;
  }
  .rows {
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
    justify-content: center;
    font-size: 0.6em;
    text-align: center;
  }
  .preview .board-box {
    max-height: 18em;
  }
  .preview .tile {
    animation: none;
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
      flex-basis: 26em;
      flex-direction: column;
    }
    .options .field {
      flex: 1 1 100%;
    }
    .editor .preview {
      display: none;
    }
  }
`;
