import { css, html, nothing, type TemplateResult } from "lit";
import type { About } from "word-peril-core";
import { button } from "../../../stage/controls";
import { select } from "../../../stage/fields";
import { commandButtons } from "../commands";
import { textOf } from "../../../locales/own-strings";
import { namedVariants } from "../named-variants";
import type { HostScene, Place } from "../scene";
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
  // Hide warnings from visitors: they cannot fix them, and a warning may quote an answer.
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

const standardIcon = "M2 8h6v8H2zM9 8h6v8H9zM16 8h6v8h-6z";

function gameCards({ snapshot, page, ownVariant, strings, send }: HostScene): TemplateResult {
  const { settings, variant = "", about, variantProblem } = snapshot;
  const card = (
    { name, summary, icon }: Partial<About>,
    label: string,
  ): [string, string | undefined, string | undefined] => [
    name ? textOf(strings, name) : label,
    summary && textOf(strings, summary),
    icon,
  ];
  const games = new Map([
    ["", [strings.standard, strings.standardSummary, standardIcon] as ReturnType<typeof card>],
  ]);
  for (const [name, { about, label, isForCrowds, isPart }] of namedVariants)
    if (name === variant || (!isPart && (!isForCrowds || page.invite)))
      games.set(name, card({ ...about, ...(label && { name: undefined }) }, label?.(strings) ?? name));
  for (const own of variantProblem ? [] : [{ name: variant, about }, ownVariant])
    if (own?.name && !games.has(own.name)) games.set(own.name, card(own.about ?? {}, own.name));
  const choose = (variantName: string): void => {
    // Choosing the programme with no running order sets an empty one, which is fitted to the list.
    const fitted = namedVariants.get(variantName)?.fitOrder && { runningOrder: settings.runningOrder ?? [] };
    send({ type: "chooseSettings", settings: { variantName, ...fitted } });
  };
  return html`<div class="games" role="radiogroup" aria-label=${strings.whichGame}>
    ${[...games].map(
      ([name, [label, summary, icon = standardIcon]]) =>
        html`<label part="choice game-card">
          <input
            type="radio"
            name="game"
            aria-label=${label}
            aria-description=${summary ?? nothing}
            .checked=${name === variant && !variantProblem}
            @change=${() => choose(name)}
          />
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
          <b>${label}</b><small part="summary">${summary}</small>
        </label>`,
    )}
  </div>`;
}

function whoPlays({ snapshot: { settings }, place, page, strings, send }: HostScene): TemplateResult {
  const places = (
    [
      ["onScreen", true],
      ["onPhones", page.invite],
      ["onServer", page.playOnline],
    ] as const
  ).flatMap(([name, works]): [Place, string][] => (works ? [[name, strings[name]]] : []));
  const hosts = (["hosted", "hostless"] as const).map((name): [string, string] => [name, strings[name]]);
  const setHost = (name: string): void =>
    send({ type: "chooseSettings", settings: { hostless: name === "hostless" } });
  return html`<div class="row">
    ${places.length > 1 ? select(place, places, page.setPlace, strings.where) : nothing}
    ${settings.forVisitors || place === "onServer" ? nothing : select(settings.hostless ? "hostless" : "hosted", hosts, setHost, strings.host)}
  </div>`;
}

export function setupScreen(scene: HostScene): TemplateResult {
  const {
    snapshot: {
      set,
      settings,
      plan,
      locked,
      listStatus: { isLoading },
    },
    strings,
    page,
  } = scene;
  const isDayMissing = scene.available.includes("playDay");
  const mayChoose = !isDayMissing && !locked;
  const question = (text: string, answer: unknown): TemplateResult =>
    html`<h3>${text}</h3>
      <div>${answer}</div>`;
  const puzzles = commandButtons(scene, "puzzles");
  return html`<div class="middle setup" tabindex="-1">
    ${logo(strings, settings.look)}
    <h2 part="title">
      ${isLoading ? strings.loading : settings.eventTitle || (set?.title ?? strings.noSet)}
    </h2>
    <p class="count">
      ${set && !isLoading && !isDayMissing ? strings.available(set.left, set.total) : nothing}
    </p>
    <div role="alert">
      ${loadReport(scene)}${plan?.isShort && settings.runningOrder && !isLoading ? html`<p class="problem">${strings.tooFewPuzzles(plan.rounds, set!.left)}</p>` : nothing}
    </div>
    <div class="questions">
      ${puzzles.some(Boolean) ? question(strings.whichPuzzles, html`<div class="row">${puzzles.map((each) => each && button(each))}</div>`) : nothing}
      ${mayChoose ? question(strings.whichGame, gameCards(scene)) : nothing}
      ${mayChoose && (page.invite || !settings.forVisitors) ? question(strings.whoIsPlaying, whoPlays(scene)) : nothing}
    </div>
  </div>`;
}

export const setupStyles = css`
  .setup {
    gap: 0.3em;
    justify-content: safe center;
    overflow: hidden auto;
    outline: 0;
  }
  .setup > :not(slot) {
    flex: none;
  }
  .setup > slot[name="logo"] {
    min-height: 2.5em;
  }
  .setup > h2 {
    font-size: 1.8em;
  }
  .setup > .count {
    font-size: 1.1em;
  }
  .questions {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em 1em;
    padding: 0.3em;
    font-size: max(0.95em, 12px);
    text-align: start;
  }
  .questions .row {
    justify-content: start;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4em;
  }
  .games label {
    position: relative;
    display: grid;
    grid-template: auto 1fr / 2.6em 1fr;
    column-gap: 0.6em;
    padding: 0.5em;
    border: 1px solid var(--_line);
    border-radius: 0.6em;
    line-height: 1.15;
    background: var(--_panel);
  }
  .games label:has(:checked) {
    color: var(--_on-tile);
    background: var(--_tile);
  }
  .games :checked ~ b {
    text-decoration: underline;
  }
  .games svg {
    grid-row: span 2;
    align-self: center;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .games small {
    font-size: max(0.85em, 11px);
  }
  @container stage (aspect-ratio < 1) and (height < 700px) {
    .setup > slot > .board-box {
      display: none;
    }
    .setup > slot[name="logo"] {
      min-height: 0;
    }
  }
  @container stage (aspect-ratio < 1) {
    .setup > h2 {
      font-size: 1.3em;
    }
    .questions {
      grid-template-columns: 100%;
      gap: 0.25em;
    }
    .questions h3 {
      margin-top: 0.3em;
      font-size: 1em;
    }
    .questions .row > * {
      flex: auto;
      padding-inline: 0.4em;
    }
    .games {
      grid-template-columns: 1fr 1fr;
      gap: 0.3em;
    }
    .games label {
      grid-template-columns: 1.7em 1fr;
      column-gap: 0.4em;
      padding: 0.35em;
    }
  }
`;
