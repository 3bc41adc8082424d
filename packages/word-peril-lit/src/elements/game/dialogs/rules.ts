import { html, type TemplateResult } from "lit";
import { type Button, panel } from "../../../stage/controls";
import type { Scene } from "../scene";

// Before the first round there is no data to read these from.
const usual = { vowelCost: 250, leastWin: 1000, livesAtStart: 6 };
// The rule about asking the host.
const spokenSolve = 3;

function rulesOf({ snapshot: { variant, view, settings }, strings }: Scene): string[] {
  const data = { ...usual, variant, ...(view?.data as object | undefined) };
  const solving = settings.hostless ? [strings.hostlessSolve] : [];
  if (data.variant === "wheel") return [...strings.wheelText(data), ...solving];
  if (data.variant === "hangman") return strings.hangmanText(settings.rules, data.livesAtStart);
  const own = {
    "toss-up": strings.tossUpText,
    bonus: strings.bonusText,
    race: strings.raceText,
    programme: strings.programmeText,
  }[data.variant ?? ""];
  return (
    own?.() ??
    strings.rulesText(settings.rules).map((rule, index) => (index === spokenSolve && solving[0]) || rule)
  );
}

export function rulesPanel(scene: Scene, buttons: Button[]): TemplateResult {
  return panel(
    scene.strings.rules,
    rulesOf(scene).map((rule) => html`<p class="rule">${rule}</p>`),
    buttons,
  );
}
