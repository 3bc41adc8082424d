import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../stage/controls";
import { logo } from "../parts/board";
import type { HostScene } from "../scene";

function loadReport({ snapshot: { diagnostics }, strings, send }: HostScene): unknown {
  const [first] = diagnostics;
  if (!first) return nothing;
  if (first.severity === "error") {
    return html`<p class="report problem" part="report">
      <b>${strings.invalidFile}</b> ${strings.diagnostic(first)}
    </p>`;
  }
  return html`<div class="report" part="report">
    ${diagnostics.slice(0, 2).map((each) => html`<p class="one-line muted">${strings.diagnostic(each)}</p>`)}
    ${button({ label: strings.warnings(diagnostics.length), press: () => send({ type: "openPanel", panel: "warnings" }) })}
  </div>`;
}

export function setupScreen(scene: HostScene): TemplateResult {
  const {
    snapshot: { set, isLoading },
    strings,
  } = scene;
  return html`<div class="middle">
    ${logo(strings)}
    <h2 part="title">${isLoading ? strings.loading : (set?.title ?? strings.noSet)}</h2>
    <p class="count">${set && !isLoading ? strings.available(set.left, set.total) : nothing}</p>
    <div role="alert">${loadReport(scene)}</div>
  </div>`;
}
