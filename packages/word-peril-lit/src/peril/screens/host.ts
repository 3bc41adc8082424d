import { html, nothing, type TemplateResult } from "lit";
import { button, focusHint, leftBehindNotice, notice } from "../../stage/controls";
import { commandButtons } from "../commands";
import { logo } from "../parts/board";
import { solveBar } from "../parts/solve-bar";
import { statusLine } from "../parts/status-line";
import { promptText, spokenExtra } from "../prompt";
import type { HostScene } from "../scene";
import { gameScreen } from "./game";
import { playersScreen } from "./players";
import { setupScreen } from "./setup";

function currentScreen(scene: HostScene): TemplateResult {
  const { view, screen } = scene.snapshot;
  if (view) return gameScreen(view, scene);
  if (screen === "loading") return html`<div class="middle">${logo(scene.strings)}</div>`;
  return screen === "players" ? playersScreen(scene) : setupScreen(scene);
}

function notices({ snapshot, strings }: HostScene): string[] {
  return [
    snapshot.storageProblem && strings.storageProblem(snapshot.storageProblem),
    snapshot.isElsewhere && snapshot.screen === "setup" && strings.otherTab,
    snapshot.isServerAway && strings.phonesAway,
    snapshot.projector === "blocked" && strings.popUpBlocked,
  ].filter((text) => typeof text === "string");
}

/** The host's screen. The top bar comes last in the tab order, so that one Tab reaches the solve bar or the first name. */
export function hostScreen(scene: HostScene): TemplateResult {
  const { snapshot, strings } = scene;
  const { answer, screen, settings, message } = snapshot;
  return html`<div
    class="screen"
    ?inert=${snapshot.panel !== undefined}
    ?data-solve-bar=${!settings.hostless}
  >
    ${currentScreen(scene)}
    <p class="prompt" part="prompt" role="status">
      ${message ?? promptText(scene, !snapshot.isForVisitors)}
      <span class="spoken">${spokenExtra(scene)}</span>
    </p>
    <div class="controls">
      ${screen === "round" && !settings.hostless ? solveBar(scene) : nothing}
      <div class="row commands">${commandButtons(scene, false)}</div>
    </div>
    <slot name="panel"></slot>
    ${notices(scene).map(notice)}
    ${snapshot.hasLeftBehind && screen !== "round" ? leftBehindNotice(strings, () => scene.send({ type: "openLeftBehind" })) : nothing}
    <div class="top">
      ${statusLine(scene)}
      ${answer ? html`<p class="answer" part="answer">${strings.answer}: <b>${answer}</b></p>` : nothing}
      <div class="tools">
        ${screen === "loading" ? nothing : button({ name: "menu", label: strings.menu, press: () => scene.send({ type: "openPanel", panel: "menu" }) })}
      </div>
    </div>
    ${screen === "round" || screen === "scores" ? focusHint(strings) : nothing}
  </div>`;
}
