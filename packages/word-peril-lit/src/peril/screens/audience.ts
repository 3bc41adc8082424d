import { html, nothing, type TemplateResult } from "lit";
import type { SessionSnapshot } from "word-peril-core";
import { button } from "../../stage/controls";
import { logo } from "../parts/board";
import { statusLine } from "../parts/status-line";
import { audiencePrompt, spokenExtra } from "../prompt";
import type { Strings } from "../strings";
import { gameScreen } from "./game";

/** What a projector shows. There is no snapshot until the host has sent one. */
export function audienceScreen(
  snapshot: SessionSnapshot | undefined,
  strings: Strings,
  toggleFullScreen: () => void,
): TemplateResult {
  const scene = snapshot && { snapshot, strings, send: () => undefined };
  const fullScreen = {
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
      scene && snapshot.view
        ? gameScreen(snapshot.view, scene)
        : html`<div class="middle">
            ${logo(strings)}
            <h2 part="title">${snapshot?.set?.title}</h2>
          </div>`
    }
    <p class="prompt" part="prompt" role="status">
      ${scene?.snapshot.view ? audiencePrompt(scene) : strings.waiting}
      <span class="spoken">${scene ? spokenExtra(scene) : nothing}</span>
    </p>
  </div>`;
}
