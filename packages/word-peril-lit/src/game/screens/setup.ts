import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../shared/controls";
import type { Desk } from "../desk";
import { logo } from "../parts/board";

function loadReport({ loader: { diagnostics }, strings, openPanel }: Desk): unknown {
  const [first] = diagnostics;
  if (!first) return nothing;
  if (first.severity === "error") {
    return html`<p class="report problem" part="report">
      <b>${strings.invalidFile}</b> ${strings.diagnostic(first)}
    </p>`;
  }
  return html`<div class="report" part="report">
    ${diagnostics.slice(0, 2).map((each) => html`<p class="one-line muted">${strings.diagnostic(each)}</p>`)}
    ${button({ label: strings.warnings(diagnostics.length), press: () => openPanel("warnings") })}
  </div>`;
}

export function setupScreen(desk: Desk): TemplateResult {
  const {
    snapshot: { set },
    strings,
    loader,
  } = desk;
  return html`<div class="middle">
    ${logo(strings)}
    <h2 part="title">${loader.isLoading ? strings.loading : (set?.title ?? strings.noSet)}</h2>
    <p class="count">${set && !loader.isLoading ? strings.available(set.left, set.total) : nothing}</p>
    <div role="alert">${loadReport(desk)}</div>
  </div>`;
}
