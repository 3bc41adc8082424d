import { html, type TemplateResult } from "lit";
import { limits, type SettingsChange } from "word-peril-core";
import { checkbox, field, numberInput } from "../../../stage/fields";
import { orderField } from "../order-field";
import type { HostScene } from "../scene";

const pointRules = [
  "consonantPoints",
  "vowelPoints",
  "missPenalty",
  "solvePoints",
  "wrongSolvePenalty",
] as const;

export function settingsForm(scene: HostScene): TemplateResult {
  const { strings, send } = scene;
  const { settings, view, fixedRules = [] } = scene.snapshot;
  const choose = (change: SettingsChange): void => send({ type: "chooseSettings", settings: change });
  return html`<div class="fields">
    ${field(
      strings.minutes,
      numberInput(settings.minutes, [0, limits.minutes], (minutes) => choose({ minutes }), { step: "any" }),
    )}
    ${field(
      strings.turnSeconds,
      numberInput(settings.turnSeconds, [0, limits.turnSeconds], (turnSeconds) => choose({ turnSeconds })),
    )}
    ${orderField(scene)}
    ${field(
      strings.rounds,
      numberInput(settings.rounds, [0, limits.rounds], (rounds) => choose({ rounds }), {
        disabled: view !== undefined,
      }),
    )}
    ${field(strings.eventTitle, html`<input part="input" .value=${settings.eventTitle} @input=${({ target }: Event) => choose({ eventTitle: (target as HTMLInputElement).value })} />`)}
    ${field(
      strings.sound,
      checkbox(settings.sound, (sound) => choose({ sound })),
    )}
    ${pointRules
      .filter((name) => !fixedRules.includes(name))
      .map((name) =>
        field(
          strings[name],
          numberInput(
            settings.rules[name],
            [0, limits.points],
            (points) => choose({ rules: { [name]: points } }),
            {
              disabled: view !== undefined,
            },
          ),
        ),
      )}
  </div>`;
}
