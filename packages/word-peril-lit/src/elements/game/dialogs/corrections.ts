import { html, type TemplateResult } from "lit";
import { limits, repeatedName } from "word-peril-core";
import { numberInput } from "../../../stage/fields";
import type { HostScene } from "../scene";

export function correctionsForm({ snapshot: { view }, strings, send }: HostScene): TemplateResult[] {
  return (view?.players ?? []).map(({ name, score }, player) => {
    const rename = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const isTaken = view!.players.some(
        (other, index) => index !== player && repeatedName([other.name, input.value]),
      );
      input.setCustomValidity(isTaken ? strings.sameName(input.value) : "");
      if (input.value.trim() && input.reportValidity())
        send({ type: "renamePlayer", player, name: input.value });
      else input.value = name;
    };
    const adjust = (to: number): void => {
      if (to !== score) send({ type: "adjustScore", player, points: to - score });
    };
    return html`<div class="correction">
      <input
        part="input"
        aria-label=${strings.player(player + 1)}
        autocomplete="off"
        .value=${name}
        @change=${rename}
      />
      <label
        ><span class="spoken">${strings.scoreOf(name)}</span
        >${numberInput(score, [score - limits.points, score + limits.points], adjust)}</label
      >
    </div>`;
  });
}
