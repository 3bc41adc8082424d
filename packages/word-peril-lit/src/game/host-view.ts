import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { gameAnswer } from "word-peril-core";
import { button } from "../shared/controls";
import { commandButton, offeredCommands, type Command } from "./commands";
import type { Desk } from "./desk";
import { openPanel } from "./panels/panels";
import { logo } from "./parts/board";
import { solveBar } from "./parts/solve-bar";
import { statusLine } from "./parts/status-line";
import { promptText, spokenExtra } from "./prompt";
import { gameScreen } from "./screens/game";
import { playersScreen } from "./screens/players";
import { setupScreen } from "./screens/setup";

function currentScreen(desk: Desk): TemplateResult {
  const { view, screen } = desk.snapshot;
  const guess = (letter: string): void => {
    desk.refocus();
    desk.send({ type: "guessLetter", letter });
  };
  if (view) return gameScreen(view, desk, guess);
  if (screen === "loading") return html`<div class="middle">${logo(desk.strings)}</div>`;
  return screen === "players" ? playersScreen(desk) : setupScreen(desk);
}

/** The host's screen. The top bar comes last in the tab order, so that one Tab reaches the solve bar or the first name. */
export function hostView(desk: Desk): TemplateResult {
  const { snapshot, strings } = desk;
  const answer = desk.isWatched && desk.game ? gameAnswer(desk.game) : undefined;
  const buttons = (isWanted: (command: Command) => boolean): unknown =>
    repeat(
      offeredCommands(desk).filter(isWanted),
      ({ label }) => label,
      (command) => button(commandButton(command, desk)),
    );
  return html`<div class="screen" ?inert=${desk.panel !== undefined}>
      ${currentScreen(desk)}
      ${answer ? html`<p class="answer" part="answer">${strings.answer}: <b>${answer.text}</b></p>` : nothing}
      ${snapshot.screen === "round" ? solveBar(desk) : nothing}
      <p class="prompt" part="prompt" role="status">
        ${promptText(desk)} <span class="spoken">${spokenExtra(desk)}</span>
      </p>
      <div class="row commands">${buttons(({ kind }) => kind !== "tool")}</div>
      ${desk.notices.map((notice) => html`<p class="notice problem" part="notice" role="alert">${notice}</p>`)}
      <div class="top">
        ${statusLine(desk)}
        <div class="row tools">${buttons(({ kind }) => kind === "tool")}</div>
      </div>
    </div>
    ${openPanel(desk)}`;
}
