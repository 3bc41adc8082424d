import { css, html, type TemplateResult } from "lit";
import { gameLog, type PastGame } from "word-peril-core";
import { type Button, button, panel } from "../../../stage/controls";
import { pastDays } from "../../../stage/daily";
import type { PerilStrings } from "../../../locales/en";
import { commandButtons } from "../commands";
import type { VariantReport } from "../pictures";
import { reportOf } from "../results";
import type { DialogName, HostScene, ShowSession } from "../scene";
import { correctionsForm } from "./corrections";
import { logList } from "./log";
import { pastGamesList } from "./past-games";
import { reportPanel } from "./report";
import { rulesPanel } from "./rules";
import { settingsForm } from "./settings";

/** What a dialog must fetch or read before it can be drawn. */
export interface DialogContent {
  builtIn?(scene: HostScene, close: Button[]): unknown;
  report?: VariantReport;
  pastGames?: readonly PastGame[];
}

export async function contentOf(
  name: DialogName | undefined,
  session: ShowSession | undefined,
  strings: PerilStrings,
): Promise<DialogContent> {
  if (name === "pastGames") return { pastGames: await session?.pastGames?.() };
  if (name === "report")
    return { report: await reportOf(session?.getGame?.(), session?.getSnapshot(), strings) };
  if (name !== "builtIn") return {};
  const [{ builtInPanel }, unticked] = [await import("./built-in"), new Set<string>()];
  return { builtIn: (scene, close) => builtInPanel(unticked, scene, close) };
}

export function hostDialog(
  name: DialogName,
  close: Button,
  scene: HostScene,
  { builtIn, report, pastGames }: DialogContent,
  toCopy: string,
): unknown {
  const { strings, diagnostics, message } = scene;
  const plain = (title: string, body: unknown): TemplateResult => panel(title, body, [close]);
  const game = scene.session.getGame?.();
  switch (name) {
    case "menu":
      return plain(
        strings.menu,
        html`<div class="menu">${commandButtons(scene, true).map((each) => each && button(each))}</div>`,
      );
    case "builtIn":
      return builtIn ? builtIn(scene, [close]) : plain(strings.builtIn, message ?? strings.loading);
    case "report":
      return report ? reportPanel(report, scene, close) : plain(strings.report, message ?? strings.loading);
    case "invite":
      return plain(strings.invite, message ?? strings.loading);
    case "log":
      return plain(strings.log, logList(game ? gameLog(game) : [], strings));
    case "rules":
      return rulesPanel(scene, [close]);
    case "settings":
      return plain(strings.settings, settingsForm(scene));
    case "corrections":
      return plain(strings.corrections, correctionsForm(scene));
    case "warnings":
      return plain(
        strings.warnings(diagnostics.length),
        diagnostics.map((each) => html`<p>${strings.diagnostic(each)}</p>`),
      );
    case "copy":
      return plain(
        strings.copy,
        html`<p>${strings.copyByHand}</p>
          <pre class="to-copy">${toCopy}</pre>`,
      );
    case "pastDays": {
      const { daily } = scene.snapshot;
      const play = (date: string): void => (close.press(), scene.send({ type: "playDay", date }));
      return plain(strings.pastDays, daily && pastDays(daily, strings, scene.language, play));
    }
    case "pastGames":
      return plain(
        strings.pastGames,
        html`${pastGames && pastGamesList(pastGames, scene)}
          <p role="status">${message}</p>`,
      );
  }
}

export const dialogStyles = css`
  .rule {
    font-size: min(1.4em, 4.4cqw);
  }
  .panel-body {
    font-size: max(1em, 12px);
  }
  .race-report table {
    min-width: 100%;
    margin-bottom: 1em;
    border-collapse: collapse;
    white-space: nowrap;
  }
  .race-report :is(th, td) {
    padding: 0.15em 0.5em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
  }
  .log li,
  .past details {
    padding: 0.35em 0;
    border-bottom: 1px solid var(--_line);
  }
  .log small {
    display: block;
    font-size: 0.9em;
  }
  .past summary {
    align-content: center;
    cursor: pointer;
  }
  .past ol {
    margin: 0.4em 1em;
  }

  .to-copy {
    font: inherit;
    white-space: pre-wrap;
    user-select: all;
  }
  .correction {
    display: grid;
    grid-template-columns: 5fr 2fr;
    gap: 0.6em;
  }
  .correction input {
    width: 100%;
  }
`;
