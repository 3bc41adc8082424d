import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, leftBehindNotice } from "../../stage/controls";
import { commandButton, offeredCommands, type Command } from "../commands";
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
    snapshot.projector === "blocked" && strings.popUpBlocked,
  ].filter((notice) => typeof notice === "string");
}

/** The host's screen. The top bar comes last in the tab order, so that one Tab reaches the solve bar or the first name. */
export function hostScreen(scene: HostScene): TemplateResult {
  const { snapshot, strings } = scene;
  const { answer } = snapshot;
  const buttons = (isWanted: (command: Command) => boolean): unknown =>
    repeat(
      offeredCommands(snapshot).filter(isWanted),
      ({ label }) => label,
      (command) => button(commandButton(command, scene)),
    );
  return html`<div class="screen" ?inert=${snapshot.panel !== undefined}>
    ${currentScreen(scene)}
    ${answer ? html`<p class="answer" part="answer">${strings.answer}: <b>${answer}</b></p>` : nothing}
    ${snapshot.screen === "round" ? solveBar(scene) : nothing}
    <p class="prompt" part="prompt" role="status">
      ${promptText(scene)} <span class="spoken">${spokenExtra(scene)}</span>
    </p>
    <div class="row commands">${buttons(({ kind }) => kind !== "tool")}</div>
    ${notices(scene).map((notice) => html`<p class="notice problem" part="notice" role="alert">${notice}</p>`)}
    ${snapshot.hasLeftBehind && snapshot.screen !== "round" ? leftBehindNotice(strings, () => scene.send({ type: "openLeftBehind" })) : nothing}
    <div class="top">
      ${statusLine(scene)}
      <div class="row tools">${buttons(({ kind }) => kind === "tool")}</div>
    </div>
  </div>`;
}
