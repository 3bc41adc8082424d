import { html, type TemplateResult } from "lit";
import { nameFields } from "../names";
import { logo } from "../parts/board";
import type { Scene } from "../scene";

export function playersScreen({ snapshot, strings, send }: Scene): TemplateResult {
  const names = nameFields(snapshot);
  const rename = (index: number, { target }: Event): void =>
    send({
      type: "chooseSettings",
      settings: { players: names.with(index, (target as HTMLInputElement).value) },
    });
  return html`<div class="middle">
    ${logo(strings)}
    <h2>${strings.whoPlays}</h2>
    <div class="scoreboard names" part="scoreboard" ?data-crowded=${names.length > 4}>
      ${names.map(
        (name, index) =>
          html`<label class="player" part="player">
            <span class="muted">${strings.player(index + 1)}</span>
            <input
              part="input"
              autocomplete="off"
              spellcheck="false"
              .value=${name}
              @input=${(event: Event) => rename(index, event)}
            />
          </label>`,
      )}
    </div>
  </div>`;
}
