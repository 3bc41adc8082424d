import { css } from "lit";

export const styles = css`
  .page {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.9em;
    min-height: 100%;
    padding: 1em max(1em, 50% - 40em);
    font: 1rem / 1.35 var(--word-peril-font, system-ui, sans-serif);
    color: var(--_text);
    background: var(--_stage);
    outline: 0;
    --_target: 44px;
  }
  .sheet {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9em;
  }
  .row {
    justify-content: start;
  }
  .row textarea {
    flex: 1 1 14em;
    width: auto;
  }
  select {
    max-width: 100%;
  }
  .backdrop {
    position: fixed;
  }
  .scroller {
    max-height: 75vh;
    overflow: auto;
  }
  table {
    border-collapse: collapse;
    background: var(--_panel);
  }
  th,
  td {
    padding: 0.25em 0.6em;
    border: 1px solid var(--_line);
    text-align: start;
  }
  .grid :is(th, td) {
    white-space: nowrap;
  }
  .grid thead th {
    position: sticky;
    top: 0;
    vertical-align: bottom;
    background: var(--_panel);
  }
  .grid tbody th {
    position: sticky;
    left: 0;
    padding: 0;
    background: var(--_panel);
  }
  .grid tbody button {
    width: 100%;
    max-width: 11em;
    border: 0;
    text-align: start;
    text-decoration: underline;
  }
  .grid .word span {
    max-height: 9em;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .legend .mark {
    display: inline-block;
    width: 1.5em;
  }
  .legend {
    gap: 0.3em 1em;
  }
  summary {
    align-content: center;
    cursor: pointer;
  }
`;
