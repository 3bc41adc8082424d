import { html, nothing } from "lit";
import { closeButton, panel } from "../../stage/controls";
import type { HostScene } from "../scene";
import { correctionsForm } from "./corrections";
import { logTable } from "./log";
import { settingsForm } from "./settings";

export function panelOf(scene: HostScene): unknown {
  const { strings, snapshot, send } = scene;
  const close = [closeButton(strings, () => send({ type: "openPanel" }))];
  switch (snapshot.panel) {
    case undefined:
      return nothing;
    case "editor":
      return panel(strings.editor, strings.loading, close);
    case "log":
      return panel(strings.log, logTable(scene), close);
    case "rules":
      return panel(
        strings.rules,
        strings.rulesText(snapshot.settings.rules).map((rule) => html`<p class="rule">${rule}</p>`),
        close,
      );
    case "settings":
      return panel(strings.settings, settingsForm(scene), close);
    case "corrections":
      return panel(strings.corrections, correctionsForm(scene), close);
    case "warnings":
      return panel(
        strings.warnings(snapshot.diagnostics.length),
        snapshot.diagnostics.map((each) => html`<p>${strings.diagnostic(each)}</p>`),
        close,
      );
  }
}
