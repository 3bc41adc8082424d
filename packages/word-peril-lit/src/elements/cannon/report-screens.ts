import { html, nothing, type TemplateResult } from "lit";
import type { Report } from "word-peril-core/cannon";
import { button, table } from "../../stage/controls";
import type { Table } from "../../stage/output";
import { totalsRow } from "../../stage/totals";
import { backRow, nameField, trickyButton } from "./menus";
import { stars } from "./pictures";
import { figuresOf, outcomeOf, remarksOf, subjectOf, troubleTable } from "./report-tables";
import type { Scene } from "./scene";

/** Drops columns that are empty or repeat the first, to fit a narrow screen. */
function withoutIdleColumns([head = [], ...rows]: Table): Table {
  const isIdle = (column: number): boolean =>
    column > 0 && rows.every((cells) => !cells[column] || cells[column] === cells[0]);
  return [head, ...rows].map((cells) => cells.filter((_, column) => !isIdle(column)));
}

function reportCard(
  report: Report,
  scene: Scene,
  parts: { top?: unknown; name: unknown; buttons: unknown },
): TemplateResult {
  const { strings, copied } = scene;
  const remarks = remarksOf(report, strings);
  const findings = [
    report.items.length > 0
      ? table(withoutIdleColumns(troubleTable(report, strings)))
      : report.strays.length > 0
        ? nothing
        : html`<p>${strings.nothingMissed}</p>`,
    remarks.map(([name, text]) => html`<p class="remark"><b>${name}:</b> ${text}</p>`),
  ];
  return html`<div class="card over">
    <div class="results" role="alert">
      <h2>${outcomeOf(report, strings)}</h2>
      ${report.stars ? html`<div class="earned" role="img" aria-label=${strings.stars(report.stars)}>${stars(report.stars)}</div>` : nothing}
      ${report.isWon && report.stars === 0 ? html`<p>${strings.passMark}</p>` : nothing} ${parts.top}
      ${totalsRow(figuresOf(report, strings))}
      ${report.mode === "maths" || (report.mistyped.length === 0 && report.accuracy !== 1) ? nothing : html`<p>${strings.mistyped(report.mistyped)}</p>`}
    </div>
    <div class="teacher" part="report">
      <p class="muted">${subjectOf(report, strings)} · ${strings.dateAndTime(report.time)}</p>
      <div class="panel-body" tabindex="0" role="group" aria-label=${strings.report}>
        ${
          copied && !copied.isDone
            ? html`<p>${strings.copyByHand}</p>
                <pre>${copied.text}</pre>`
            : findings
        }
      </div>
      ${parts.name}
      <div class="row">
        ${(["copy", "printResults", "saveCsv"] as const).map((name) => button({ name, label: strings[name], press: () => scene.output(name, report) }))}
        <span role="status">${copied?.isDone ? strings.copied : nothing}</span>
      </div>
    </div>
    <div class="row big">${parts.buttons}</div>
  </div>`;
}

export function gameOverScreen(scene: Scene): TemplateResult {
  const { snapshot, strings, play, show, exit } = scene;
  const report = snapshot.view!.report!;
  const hasNext = report.stars && report.lesson! < snapshot.lessons.length;
  const again = hasNext ? "nextLesson" : "playAgain";
  return reportCard(report, scene, {
    top: report.isPractice
      ? nothing
      : html`<p class="best" part="high-score">
          ${snapshot.isBest ? strings.newHighScore : strings.highScore(snapshot.highScore)}
        </p>`,
    name: nameField(scene, report),
    buttons: [
      button({ name: again, label: strings[again], primary: true, press: play }),
      report.mode === "tricky" || report.mode === "lessons" ? nothing : trickyButton(scene),
      button({ name: "mainMenu", label: strings.mainMenu, press: () => show("welcome") }),
      button({ name: "exit", label: strings.exit, press: exit }),
    ],
  });
}

export function keptReportScreen(report: Report, scene: Scene): TemplateResult {
  const { strings, show } = scene;
  return reportCard(report, scene, {
    top: html`<p class="best">${report.name}</p>`,
    name: nothing,
    buttons: button({ name: "back", label: strings.back, press: () => show("reports") }),
  });
}

export function reportsScreen(scene: Scene): TemplateResult {
  const { strings, snapshot, show } = scene;
  const label = (report: Report): string =>
    [report.name, subjectOf(report, strings), strings.dateAndTime(report.time)].filter(Boolean).join(" · ");
  return html`<div class="card">
    ${backRow(strings.reports, scene)}
    <div class="kept">
      ${snapshot.reports.map((report) => button({ name: "report", label: label(report), press: () => show({ reportId: report.id }) }))}
    </div>
  </div>`;
}
