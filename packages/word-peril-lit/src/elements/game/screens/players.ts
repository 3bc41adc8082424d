import { html, type TemplateResult } from "lit";
import { limits } from "word-peril-core";
import { field, select } from "../../../stage/fields";
import { nameFields, type Scene } from "../scene";
import { logo } from "./titles";

/** The lobby, which lists the players' names as they join. */
export function lobby({ snapshot: { settings }, strings }: Scene, invitation: unknown): TemplateResult {
  const names = settings.players.filter((name) => name.trim());
  return html`<div class="middle">
    ${invitation}
    <h2>${strings.whoPlays} ${names.length || ""}</h2>
    <ul
      class="lobby"
      part="lobby"
      tabindex="0"
      aria-label=${strings.whoPlays}
      .style=${`--count:${names.length}`}
    >
      ${names.map((name) => html`<li>${name}</li>`)}
    </ul>
  </div>`;
}

export function computerField({ snapshot: { settings }, strings, send }: Scene): TemplateResult {
  const levels = [0, 1, 2, 3].map((level): [string, string] => [`${level}`, strings.computerLevel(level)]);
  const choose = (level: string): void =>
    send({
      type: "chooseSettings",
      settings: {
        computers: level === "0" ? [] : [{ name: strings.computer, level: Number(level) as 1 | 2 | 3 }],
      },
    });
  return field(strings.computer, select(`${settings.computers[0]?.level ?? 0}`, levels, choose));
}

// With more names than this, show the lobby in place of a field for each name.
const mostFields = 30;

export function playersScreen(scene: Scene): TemplateResult {
  const { snapshot, strings, send, invitation } = scene;
  const names = nameFields(snapshot);
  if (snapshot.seats > limits.seats && (invitation || names.length > mostFields))
    return lobby(scene, invitation);
  const rename = (index: number, { target }: Event): void =>
    send({
      type: "chooseSettings",
      settings: {
        players: names
          .with(index, (target as HTMLInputElement).value)
          .map((name, at) => ({ id: snapshot.playerIds[at], name })),
      },
    });
  return html`<div class="middle">
    ${logo(strings, snapshot.settings.look)}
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
