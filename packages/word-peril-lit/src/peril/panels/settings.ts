import { html, type TemplateResult } from "lit";
import { limits, type SettingsChange } from "word-peril-core";

import { checkbox, field, numberInput, select } from "../../stage/fields";
import type { PanelScene } from "../scene";

const pointRules = [
  "consonantPoints",
  "vowelPoints",
  "missPenalty",
  "solvePoints",
  "wrongSolvePenalty",
] as const;

export function orderField({ snapshot, strings, send }: PanelScene): TemplateResult {
  return field(
    strings.order,
    select(
      snapshot.settings.order,
      [
        ["random", strings.randomOrder],
        ["file", strings.fileOrder],
      ],
      (order) => send({ type: "chooseSettings", settings: { order } }),
    ),
  );
}

export function settingsForm(scene: PanelScene): TemplateResult {
  const { strings, send } = scene;
  const { settings, view, variant } = scene.snapshot;
  const choose = (change: SettingsChange): void => send({ type: "chooseSettings", settings: change });
  return html`<div class="fields">
    ${field(
      strings.minutes,
      numberInput(settings.minutes, [0, limits.minutes], (minutes) => choose({ minutes }), { step: "any" }),
    )}
    ${orderField(scene)}
    ${field(
      strings.rounds,
      numberInput(settings.rounds ?? 0, [0, limits.rounds], (rounds) => choose({ rounds }), {
        disabled: view !== undefined,
      }),
    )}
    ${field(strings.eventTitle, html`<input part="input" .value=${settings.eventTitle ?? ""} @input=${({ target }: Event) => choose({ eventTitle: (target as HTMLInputElement).value })} />`)}
    ${field(
      strings.sound,
      checkbox(settings.sound, (sound) => choose({ sound })),
    )}
    ${pointRules.map((name) =>
      field(
        strings[name],
        numberInput(
          settings.rules[name],
          [0, limits.points],
          (points) => choose({ rules: { [name]: points } }),
          {
            disabled: view !== undefined || variant === "wheel",
          },
        ),
      ),
    )}
  </div>`;
}
