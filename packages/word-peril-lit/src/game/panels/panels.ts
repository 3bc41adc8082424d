import { html, nothing } from "lit";
import { closeButton, panel } from "../../shared/controls";
import type { Desk } from "../desk";
import { correctionsForm } from "./corrections";
import { gameLog } from "./log";
import { settingsForm } from "./settings";

export function openPanel(desk: Desk): unknown {
  const { strings, snapshot, loader } = desk;
  const close = [closeButton(strings, () => desk.openPanel(undefined))];
  switch (desk.panel) {
    case undefined:
      return nothing;
    case "editor":
      return desk.editor?.render(desk) ?? panel(strings.editor, strings.loading, close);
    case "log":
      return panel(strings.log, gameLog(desk), close);
    case "rules":
      return panel(
        strings.rules,
        strings.rulesText(snapshot.settings.rules).map((rule) => html`<p class="rule">${rule}</p>`),
        close,
      );
    case "settings":
      return panel(strings.settings, settingsForm(desk), close);
    case "corrections":
      return panel(strings.corrections, correctionsForm(desk), close);
    case "warnings":
      return panel(
        strings.warnings(loader.diagnostics.length),
        loader.diagnostics.map((each) => html`<p>${strings.diagnostic(each)}</p>`),
        close,
      );
  }
}
