import { html, nothing, type TemplateResult } from "lit";
import type { GameView } from "word-peril-core";
import type { PartStrings } from "../../locales/en";

/** The used-letter board. In the game its buttons are no tab stops, so that one Tab reaches the solve bar. */
export function letterBoard(
  view: GameView,
  strings: PartStrings,
  {
    press,
    isWaiting,
    isFilling,
    isTabStop,
    playable,
  }: {
    press(letter: string): void;
    isWaiting?: boolean;
    isFilling?: boolean;
    isTabStop?: boolean;
    playable?: readonly string[];
  },
): TemplateResult {
  const {
    alphabet: { vowels, consonants },
    usedLetters,
    missedLetters,
  } = view.round!;

  const key = (letter: string): TemplateResult => {
    const isUsed = usedLetters.includes(letter);
    const outcome = missedLetters.includes(letter) ? "missed" : "found";
    return html`<button
      type="button"
      tabindex=${isTabStop ? nothing : -1}
      class=${isUsed ? `used ${outcome}` : nothing}
      part=${isUsed ? `letter used-letter ${outcome}-letter` : "letter"}
      aria-label=${isUsed ? (outcome === "missed" ? strings.missedLetter : strings.usedLetter)(letter) : nothing}
      ?data-waits=${isWaiting || !(isFilling || (playable?.includes(letter) ?? true))}
      ?data-repeats=${isFilling}
      @click=${() => press(letter)}
    >
      ${letter}
    </button>`;
  };
  // Spread the consonants evenly over four rows, or three on a tall stage.
  const rows = `--wide:${Math.ceil(consonants.length / 4)};--tall:${Math.ceil(consonants.length / 3)}`;
  return html`<div
    class="letters"
    part="letters"
    translate="no"
    role="group"
    aria-label=${strings.letters}
    .style=${rows}
  >
    <div class="vowels" ?data-many=${vowels.length > 6}>${vowels.map(key)}</div>
    <div class="consonants">${consonants.map(key)}</div>
  </div>`;
}
