import { html, type TemplateResult } from "lit";
import type { SettingsChange } from "word-peril-core";
import { checkbox, field, numberInput, select } from "../../shared/controls";
import type { Desk } from "../desk";

const pointRules = [
  "consonantPoints",
  "vowelPoints",
  "missPenalty",
  "solvePoints",
  "wrongSolvePenalty",
] as const;

export function orderField({ snapshot, strings, send }: Desk): TemplateResult {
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

export function settingsForm(desk: Desk): TemplateResult {
  const { strings, send } = desk;
  const { settings, view } = desk.snapshot;
  const choose = (change: SettingsChange): void => send({ type: "chooseSettings", settings: change });
  return html`<div class="fields">
    ${field(
      strings.minutes,
      numberInput(settings.minutes, [0, 1440], (minutes) => choose({ minutes }), { step: "any" }),
    )}
    ${orderField(desk)}
    ${field(
      strings.sound,
      checkbox(settings.sound, (sound) => choose({ sound })),
    )}
    ${pointRules.map((name) =>
      field(
        strings[name],
        numberInput(settings.rules[name], [0, 1e6], (points) => choose({ rules: { [name]: points } }), {
          disabled: view !== undefined,
        }),
      ),
    )}
  </div>`;
}
