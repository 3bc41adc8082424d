import { css, html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { Scene } from "../scene";
import type { Strings } from "../strings";

/** The used-letter board. Its buttons are no tab stops, so that one Tab reaches the solve bar. */
export function letterBoard(
  { alphabet, usedLetters }: NonNullable<GameView["round"]>,
  strings: Strings,
  send: Scene["send"],
): TemplateResult {
  const key = (letter: string): TemplateResult => {
    const isUsed = usedLetters.includes(letter);
    return html`<button
      type="button"
      tabindex="-1"
      class=${isUsed ? "used" : nothing}
      part=${isUsed ? "letter used-letter" : "letter"}
      aria-label=${isUsed ? strings.usedLetter(letter) : nothing}
      @click=${() => send({ type: "guessLetter", letter })}
    >
      ${letter}
    </button>`;
  };
  return html`<div class="letters" part="letters" role="group" aria-label=${strings.letters}>
    <div class="vowels" data-many=${alphabet.vowels.length > 6 ? "" : nothing}>
      ${alphabet.vowels.map(key)}
    </div>
    <div class="consonants">${alphabet.consonants.map(key)}</div>
  </div>`;
}

export const letterStyles = css`
  .letters {
    flex: none;
    align-self: center;
    display: grid;
    grid-template-rows: 1fr 5fr;
    gap: 0.45em;
    width: 12.5em;
    height: min(100%, 16em);
  }
  .vowels,
  .consonants {
    display: grid;
    gap: 0.22em;
    min-height: 0;
  }
  .vowels {
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
  }
  .consonants {
    grid-template-columns: repeat(5, 1fr);
    grid-auto-rows: minmax(0, 1fr);
  }
  .letters button {
    min-height: 0;
    padding: 0;
    border-radius: 0.25em;
    font-size: 1.45em;
    line-height: 1;
  }
  .vowels button {
    color: var(--_accent);
  }
  .vowels[data-many] {
    gap: 0.08em;
  }
  .vowels[data-many] button {
    font-size: 1.05em;
  }
  .letters .used {
    color: var(--_stage);
    background: var(--_muted) linear-gradient(to bottom left, var(--_stage) 18%, transparent 19%);
  }
  @container stage (aspect-ratio < 1) {
    .letters {
      order: 1;
      flex: 1.15;
      width: 100%;
      height: auto;
      min-height: 0;
      grid-template-rows: 1fr 3.2fr;
    }
    .consonants {
      grid-template-columns: repeat(7, 1fr);
    }
  }
  @media (forced-colors: active) {
    .used {
      text-decoration: line-through;
    }
  }
`;
