import { html, nothing, type TemplateResult } from "lit";
import type { SettingsChange } from "word-peril-core";
import { button, segments } from "../../../stage/controls";
import { textOf } from "../../../locales/own-strings";
import { namedVariants } from "../named-variants";
import type { HostScene } from "../scene";
import { logo } from "./titles";

function loadReport({
  snapshot: { settings, variantProblem },
  diagnostics,
  strings,
  dialogs,
}: HostScene): unknown {
  if (variantProblem)
    return html`<p class="report problem" part="report">
      <b>${strings.invalidVariant}</b> ${variantProblem}
    </p>`;
  const [first] = diagnostics;
  // A visitor can do nothing about a warning, and it quotes a puzzle.
  if (!first || (settings.forVisitors && first.severity !== "error")) return nothing;
  if (first.severity === "error") {
    return html`<p class="report problem" part="report">
      ${first.code === "no-daily-puzzle" ? nothing : html`<b>${strings.invalidFile}</b>`}
      ${strings.diagnostic(first)}
    </p>`;
  }
  return html`<div class="report" part="report">
    ${diagnostics.slice(0, 2).map((each) => html`<p class="one-line muted">${strings.diagnostic(each)}</p>`)}
    ${button({ name: "warnings", label: strings.warnings(diagnostics.length), press: () => dialogs.open("warnings") })}
  </div>`;
}

function choices({
  snapshot: { settings, variant = "", about, variantProblem },
  page,
  ownVariant,
  strings,
  send,
}: HostScene): TemplateResult {
  const choose = (change: SettingsChange): void => send({ type: "chooseSettings", settings: change });
  const games = new Map<string, string>([["", strings.standard]]);
  for (const [name, { label, isForCrowds }] of namedVariants)
    if (!isForCrowds || name === variant || page.invite) games.set(name, label(strings));
  for (const own of variantProblem ? [] : [{ name: variant, about }, ownVariant])
    if (own?.name && !games.has(own.name)) games.set(own.name, textOf(strings, own.about?.name ?? own.name));
  return html`<div class="row choices">
    ${
      settings.forVisitors
        ? nothing
        : segments(
            strings.host,
            Number(settings.hostless),
            [
              [0, strings.hosted],
              [1, strings.hostless],
            ],
            (choice) => choose({ hostless: choice === 1 }),
          )
    }
    ${segments(strings.game, variantProblem ? "?" : variant, [...games], (variantName) => choose({ variantName }))}
    ${segments<0 | 1 | 2 | 3>(
      strings.computer,
      settings.computers[0]?.level ?? 0,
      ([0, 1, 2, 3] as const).map((level) => [level, strings.computerLevel(level)]),
      (level) => choose({ computers: level ? [{ name: strings.computer, level }] : [] }),
    )}
  </div>`;
}

export function setupScreen(scene: HostScene): TemplateResult {
  const {
    snapshot: {
      set,
      about,
      listStatus: { isLoading },
    },
    strings,
  } = scene;
  const isDayMissing = scene.available.includes("playDay");
  return html`<div class="middle">
    ${logo(strings)}
    <h2 part="title">${isLoading ? strings.loading : (set?.title ?? strings.noSet)}</h2>
    <p class="count">
      ${set && !isLoading && !isDayMissing ? strings.available(set.left, set.total) : nothing}
    </p>
    <div role="alert">${loadReport(scene)}</div>
    ${isDayMissing || scene.snapshot.locked ? nothing : choices(scene)}
    ${about ? html`<p class="muted summary" part="summary">${textOf(strings, about.summary)}</p>` : nothing}
  </div>`;
}
