import { css, html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { Scene } from "../scene";
import { mayPlay, pressLetter } from "../turn";

/** The used-letter board. Its buttons are no tab stops, so that one Tab reaches the solve bar. */
export function letterBoard(
  { alphabet: { vowels, consonants }, usedLetters }: NonNullable<GameView["round"]>,
  scene: Scene,
): TemplateResult {
  const { strings, snapshot, look, filling } = scene;
  const isFilling = filling !== undefined;
  const key = (letter: string): TemplateResult => {
    const isUsed = usedLetters.includes(letter);
    const outcome = snapshot.missedLetters?.includes(letter) ? "missed" : "found";
    return html`<button
      type="button"
      tabindex="-1"
      class=${isUsed ? `used ${outcome}` : nothing}
      part=${isUsed ? `letter used-letter ${outcome}-letter` : "letter"}
      aria-label=${isUsed ? (outcome === "missed" ? strings.missedLetter : strings.usedLetter)(letter) : nothing}
      ?data-waits=${!mayPlay(scene) || (!isFilling && look?.allows?.(letter) === false)}
      ?data-repeats=${isFilling}
      @click=${() => pressLetter(scene, letter)}
    >
      ${letter}
    </button>`;
  };
  // Four rows, or three on a tall stage, as full as one another.
  const rows = `--wide:${Math.ceil(consonants.length / 4)};--tall:${Math.ceil(consonants.length / 3)}`;
  return html`<div class="letters" part="letters" role="group" aria-label=${strings.letters} .style=${rows}>
    <div class="vowels" ?data-many=${vowels.length > 6}>${vowels.map(key)}</div>
    <div class="consonants">${consonants.map(key)}</div>
  </div>`;
}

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
  @container stage (aspect-ratio < 1) {
    .letters {
      --across: var(--tall);
      grid-template-rows: 1fr 3fr;
      gap: 3px;
      height: 100%;
    }
  }
`;
