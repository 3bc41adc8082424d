import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../stage/controls";
import { logo } from "../parts/board";
import { statusLine } from "../parts/status-line";
import { promptText, spokenExtra, whatHappened } from "../prompt";
import type { Scene } from "../scene";
import { gameScreen } from "../screens/game";
import type { FirstStrings } from "../strings";

/** The prompt without the host's keys. */
function audiencePrompt(scene: Scene): string {
  const { view } = scene.snapshot;
  return view?.phase === "round" ? promptText(scene) : whatHappened(scene);
}

/** What a projector shows. There is no scene until the host has sent one. */
export function audienceScreen(
  scene: Scene | undefined,
  strings: FirstStrings,
  toggleFullScreen: () => void,
): TemplateResult {
  const snapshot = scene?.snapshot;
  const fullScreen = {
    name: "fullScreen",
    label: strings.fullScreen,
    key: { chord: "F", shown: strings.key("F") },
    press: toggleFullScreen,
  };
  return html`<div class="screen">
    <div class="top">
      ${scene ? statusLine(scene) : nothing}
      <div class="row tools">${document.fullscreenEnabled ? button(fullScreen) : nothing}</div>
    </div>
    ${
      scene && snapshot?.view
        ? gameScreen(snapshot.view, scene)
        : html`<div class="middle">
            ${logo(strings)}
            <h2 part="title">${snapshot?.settings.eventTitle || snapshot?.set?.title}</h2>
          </div>`
    }
    <p class="prompt" part="prompt" role="status">
      ${scene?.snapshot.view ? audiencePrompt(scene) : strings.waiting}
      <span class="spoken">${scene ? spokenExtra(scene) : nothing}</span>
    </p>
  </div>`;
}
