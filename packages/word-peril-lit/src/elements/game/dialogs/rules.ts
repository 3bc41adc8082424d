import { html, type TemplateResult } from "lit";
import { fillIn, textOf } from "../../../locales/own-strings";
import { type Button, panel } from "../../../stage/controls";
import type { Scene } from "../scene";

// The index of the rule about telling the host the answer, which a game with no host replaces.
const spokenSolve = 3;

function rulesOf({ snapshot: { about, settings }, controls, strings }: Scene): string[] {
  const solving = settings.hostless && controls.letters !== false ? [strings.hostlessSolve] : [];
  // A round that is announced by its own title, and has no rules of its own, is a standard one.
  const own = controls.rules ?? (controls.banner ? undefined : (about?.rules ?? about?.summary));
  if (own) return [...fillIn(textOf(strings, own), settings.rules).split("\n"), ...solving];
  return strings
    .rulesText(settings.rules)
    .map((rule, index) => (index === spokenSolve && solving[0]) || rule);
}

export function rulesPanel(scene: Scene, buttons: Button[]): TemplateResult {
  return panel(
    scene.strings.rules,
    rulesOf(scene).map((rule) => html`<p class="rule">${rule}</p>`),
    buttons,
  );
}
