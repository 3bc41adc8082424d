import { html, nothing, type TemplateResult } from "lit";
import type { SessionSnapshot } from "word-peril-core/cannon";
import type { CannonStrings } from "../../locales/en";
import { button, table } from "../../stage/controls";
import { minutesAndSeconds } from "../../stage/labels";
import type { Table } from "../../stage/output";
import { totalsRow } from "../../stage/totals";
import { nameField } from "./menus";
import type { Scene } from "./scene";

function figures(
  view: NonNullable<SessionSnapshot["view"]>,
  strings: CannonStrings,
): [string, string | number][] {
  const isThinking = view.report!.mode === "maths" || view.report!.mode === "trivia";
  return [
    [strings.score, view.score],
    [strings.time, minutesAndSeconds(view.seconds)],
    isThinking
      ? [strings.answersPerMinute, Math.round((view.score * 60) / (view.seconds || 1))]
      : [strings.wordsPerMinute, Math.round(view.wordsPerMinute)],
    [strings.accuracy, `${Math.round(view.accuracy * 100)}%`],
  ];
}

/** Who played what and how it went, and then each item that gave trouble. */
export function reportTables({ view, choices }: SessionSnapshot, strings: CannonStrings): [Table, Table] {
  const { list, mode, level, isWon, items } = view!.report!;
  return [
    [
      [strings.report, isWon ? strings.won : strings.gameOver],
      [strings.reportName, choices.name],
      [strings.reportList, list || strings[mode]],
      [strings.level, strings.levelName(level)],
      ...figures(view!, strings),
    ],
    [
      [strings.reportItem, strings.reportAnswer, strings.reportLanded, strings.reportMissed],
      ...items.map(({ shown, answer, landed, missed }) => [shown, answer, landed, missed]),
    ],
  ];
}

export function gameOverScreen(scene: Scene): TemplateResult {
  const { snapshot, strings, copied, play, show, exit } = scene;
  const view = snapshot.view!;
  const troubles = reportTables(snapshot, strings)[1];
  return html`<div class="card over">
    <div class="results" role="alert">
      <h2>${view.report!.isWon ? strings.won : strings.gameOver}</h2>
      <p class="best" part="high-score">
        ${snapshot.isBest ? strings.newHighScore : strings.highScore(snapshot.highScore)}
      </p>
      ${totalsRow(figures(view, strings))}
      ${view.report!.mode === "maths" ? nothing : html`<p>${strings.mistyped(view.mistyped)}</p>`}
    </div>
    <div class="teacher" part="report">
      <div class="panel-body" tabindex="0" role="group" aria-label=${strings.report}>
        ${
          copied && !copied.isDone
            ? html`<p>${strings.copyByHand}</p>
                <pre>${copied.text}</pre>`
            : troubles.length > 1
              ? table(troubles)
              : html`<p>${strings.nothingMissed}</p>`
        }
      </div>
      ${nameField(scene)}
      <div class="row">
        ${(["copy", "printResults", "saveCsv"] as const).map((name) => button({ name, label: strings[name], press: () => scene.output(name) }))}
        <span role="status">${copied?.isDone ? strings.copied : nothing}</span>
      </div>
    </div>
    <div class="row big">
      ${button({ name: "playAgain", label: strings.playAgain, primary: true, press: play })}
      ${button({ name: "mainMenu", label: strings.mainMenu, press: () => show("welcome") })}
      ${button({ name: "exit", label: strings.exit, press: exit })}
    </div>
  </div>`;
}
