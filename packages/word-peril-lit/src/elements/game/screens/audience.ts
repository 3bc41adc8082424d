import { css, html, nothing, type TemplateResult } from "lit";
import { limits } from "word-peril-core";
import type { ProjectorFrame } from "word-peril-core/browser";
import type { PerilStrings, RoomNotices } from "../../../locales/en";
import { button, panel } from "../../../stage/controls";
import { rulesPanel } from "../dialogs/rules";
import { audiencePrompt, spokenExtra } from "../prompt";
import type { Invitation, Scene } from "../scene";
import { gameScreen } from "./play";
import { lobby } from "./players";
import { statusLine } from "./status-line";
import { logo } from "./titles";

/** What a projector shows. There is no scene until the host has sent one. */
function audienceScreen(
  scene: Scene | undefined,
  strings: PerilStrings,
  toggleFullScreen: () => void,
  waiting: unknown,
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
        : (waiting ??
          html`<div class="middle">
            ${logo(strings, snapshot?.settings.look)}
            <h2 part="title">${snapshot?.settings.eventTitle || snapshot?.set?.title}</h2>
          </div>`)
    }
    <p class="prompt" part="prompt" role="status">
      ${scene?.snapshot.view ? audiencePrompt(scene) : strings.waiting}
      <span class="spoken">${scene ? spokenExtra(scene) : nothing}</span>
    </p>
  </div>`;
}

export function audienceStage(
  scene: Scene | undefined,
  { dialog, invitation }: Partial<ProjectorFrame>,
  strings: PerilStrings & RoomNotices,
  toggleFullScreen: () => void,
  room?: { invitationCard(invitation: Invitation, strings: RoomNotices, isForAudience: true): unknown },
): unknown {
  const isLobby = invitation && room && scene && !scene.snapshot.view && scene.snapshot.seats > limits.seats;
  const isInviting = invitation && !isLobby && (dialog === "invite" || !scene?.snapshot.view);
  return [
    audienceScreen(
      scene,
      strings,
      toggleFullScreen,
      isLobby ? lobby(scene, room.invitationCard(invitation, strings, true)) : undefined,
    ),
    scene?.look?.overlay,
    scene && dialog === "rules"
      ? rulesPanel(scene, [])
      : isInviting && room
        ? panel(strings.invite, room.invitationCard(invitation, strings, true), [])
        : nothing,
  ];
}

export const styles = css`
  [data-place="audience"] .letters {
    pointer-events: none;
  }
  [data-place="audience"] .prompt {
    font-size: 1.5em;
  }
  [data-place="audience"] .panel {
    width: 56em;
  }
  :host(:fullscreen) [data-place="audience"] .tools:not(:hover, :focus-within) {
    opacity: 0;
  }
`;
