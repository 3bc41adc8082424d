import { html, nothing, type TemplateResult } from "lit";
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
