import { css, html, type TemplateResult } from "lit";
import { gameLog, type PastGame } from "word-peril-core";
import { type Button, panel } from "../../../stage/controls";
import { pastDays, pastDaysStyles } from "../../../stage/past-days";
import { adoptStyles } from "../../../controllers/lazy-code";
import type { StageElement } from "../../../stage/stage-element";
import { namedVariants } from "../named-variants";
import type { VariantReport } from "../pictures";
import { reportOf } from "../results";
import type { DialogName, HostScene } from "../scene";
import { builtInPanel } from "./built-in";
import { correctionsForm } from "./corrections";
import { logList } from "./log";
import { pastGamesList } from "./past-games";
import { reportPanel } from "./report";
import { rulesPanel } from "./rules";
import { settingsForm } from "./settings";

export { output } from "../results";

/** What a dialog must fetch or read before it can be drawn. */
export interface DialogContent {
  draw?(scene: HostScene, close: Button): unknown;
  report?: VariantReport;
  pastGames?: readonly PastGame[];
}

export async function contentOf(
  name: DialogName | undefined,
  { session, strings, language, snapshot }: HostScene,
  host: StageElement & { strings?: object },
): Promise<DialogContent> {
  if (name === "pastGames") return { pastGames: await session.pastGames?.() };
  if (name === "report")
    return { report: await reportOf(session.getGame?.(), session.getSnapshot(), strings) };
  if (name === "builtIn") {
    const sets = await Promise.all(
      (await import("word-peril-words/sets")).setsIn(language).map((load) => load()),
    );
    const unticked = new Set<string>();
    return { draw: (scene, close) => builtInPanel(sets, unticked, scene, close) };
  }
  if (name !== "yourShow") return {};
  const [{ yourShowPanel, englishOfShow, styles }, { fitOrder } = {}] = [
    await import("./your-show"),
    [...namedVariants.values()].find(({ fitOrder }) => fitOrder),
  ];
  const fitted = (await fitOrder?.(snapshot.set?.left || snapshot.set?.total || 0)) ?? [];
  adoptStyles(host, { styles });
  const own = { ...englishOfShow, ...host.locale.of("lists"), ...host.locale.of("show") };
  return {
    draw: (scene, close) => yourShowPanel({ ...scene, fitted, strings: { ...own, ...scene.strings } }, close),
  };
}

export function hostDialog(
  name: Exclude<DialogName, "menu">,
  close: Button,
  scene: HostScene,
  { draw, report, pastGames }: DialogContent,
  toCopy: string,
): unknown {
  const { strings, diagnostics, message } = scene;
  const plain = (title: string, body: unknown): TemplateResult => panel(title, body, [close]);
  const game = scene.session.getGame?.();
  switch (name) {
    case "builtIn":
    case "yourShow":
      return draw ? draw(scene, close) : plain(strings[name], message ?? strings.loading);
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

export const styles = css`
  ${pastDaysStyles}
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
