import { css } from "lit";

export const letterStyles = css`
  .letters {
    --across: var(--wide);
    display: grid;
    grid-template-rows: 1fr 4fr;
    gap: 0.4em;
    width: 100%;
    height: min(100%, max(15em, 5 * var(--_target, 0px) + 1.6em));
  }
  .vowels,
  .consonants {
    display: flex;
    justify-content: center;
    gap: 3px;
  }
  .consonants {
    flex-wrap: wrap;
  }
  .letters button {
    flex: 0 1 calc(100% / var(--across) - 3px);
    padding: 0;
    border-radius: 0.25em;
    font-size: 1.45em;
    line-height: 1;
  }
  .vowels button {
    flex-grow: 1;
    color: var(--_accent);
  }
  [data-many] button {
    font-size: 1.05em;
  }
  .letters [data-waits] {
    color: var(--_muted);
    background: none;
    font-weight: 500;
  }
  .letters .used {
    color: var(--_muted);
    border-color: transparent;
    background: none;
    font-weight: 400;
  }
  .letters .found {
    background: color-mix(in srgb, var(--_tile) 22%, transparent);
  }
  .letters .missed {
    color: var(--_danger);
    text-decoration: line-through;
  }
`;

export const narrowLetters = css`
  .letters {
    --across: var(--tall);
    grid-template-rows: 1fr 3fr;
    gap: 3px;
    height: 100%;
  }
`;
