import { css, html, type TemplateResult } from "lit";
import type { HangmanData, WheelData } from "word-peril-core/variants";
import { panel, type Button } from "../../stage/controls";
import { withLaterStrings, type Strings } from "../later-strings";
import type { Scene } from "../scene";

// Before the first round there is no data to read these from.
const usual = { vowelCost: 250, leastWin: 1000, livesAtStart: 6 };
// The rule about asking the host.
const spokenSolve = 3;

function rulesOf({ snapshot: { variant, view, settings }, strings }: Scene & { strings: Strings }): string[] {
  const data = { ...usual, variant, ...(view?.data as WheelData | HangmanData | undefined) };
  const solving = settings.hostless ? [strings.hostlessSolve] : [];
  if (data.variant === "wheel") return [...strings.wheelText(data), ...solving];
  if (data.variant === "hangman") return strings.hangmanText(settings.rules, data.livesAtStart);
  return strings
    .rulesText(settings.rules)
    .map((rule, index) => (index === spokenSolve && solving[0]) || rule);
}

export function rulesPanel(scene: Scene, buttons: Button[]): TemplateResult {
  return panel(
    scene.strings.rules,
    rulesOf(withLaterStrings(scene)).map((rule) => html`<p class="rule">${rule}</p>`),
    buttons,
  );
}

export const rulesStyles = css`
  .rule {
    font-size: min(1.4em, 4.4cqw);
  }
`;
