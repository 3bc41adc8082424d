import { html, nothing, type TemplateResult } from "lit";
import { button, focusHint, leftBehindNotice, notice } from "../../../stage/controls";
import { commandButtons } from "../commands";
import { promptText, spokenExtra } from "../prompt";
import { typesWhole, type HostScene } from "../scene";
import { gameScreen } from "./play";
import { computerField, playersScreen } from "./players";
import { setupScreen } from "./setup";
import { solveBar } from "./solve-bar";
import { statusLine } from "./status-line";
import { logo } from "./titles";

function currentScreen(scene: HostScene): TemplateResult {
  const { view, screen } = scene.snapshot;
  if (view) return gameScreen(view, scene);
  if (screen === "loading") return html`<div class="middle">${logo(scene.strings)}</div>`;
  return screen === "players" ? playersScreen(scene) : setupScreen(scene);
}

/** The host's screen. The top bar comes last in the tab order, so that one Tab reaches the solve bar or the first name. */
export function hostScreen(scene: HostScene): TemplateResult {
  const {
    snapshot: { screen, settings },
    strings,
    answer,
    message,
    page,
  } = scene;
  return html`<div class="screen" ?inert=${scene.isCovered} ?data-solve-bar=${!settings.hostless}>
    ${currentScreen(scene)}
    <p class="prompt" part="prompt" role="status">
      ${message ?? promptText(scene)}
      <span class="spoken">${spokenExtra(scene)}</span>
    </p>
    <div class="controls">
      ${scene.offered.includes("solve") && (!settings.hostless || typesWhole(scene)) ? solveBar(scene) : nothing}
      <div class="row commands">
        ${commandButtons(scene).map((each) => each && button(each))}${screen === "players" && !scene.snapshot.locked ? computerField(scene) : nothing}
      </div>
    </div>
    <slot name="panel"></slot>
    ${scene.notices.map(notice)}
    ${page.openLeftBehind && screen !== "round" ? leftBehindNotice(strings, page.openLeftBehind) : nothing}
    <div class="top">
      ${statusLine(scene)}
      ${answer ? html`<p class="answer" part="answer">${strings.answer}: <b>${answer}</b></p>` : nothing}
      <div class="tools">
        ${screen === "loading" ? nothing : button({ name: "menu", label: strings.menu, press: () => scene.dialogs.open("menu") })}
      </div>
    </div>
    ${screen === "round" || screen === "scores" ? focusHint(strings) : nothing}
  </div>`;
}
