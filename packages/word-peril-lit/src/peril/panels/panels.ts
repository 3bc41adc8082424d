import { css, html, nothing } from "lit";
import { gameLog, type PastGame, type Session } from "word-peril-core";
import { closeButton, panel } from "../../stage/controls";
import { fieldStyles } from "../../stage/fields";
import { copyText, printTables, saveCsv } from "../../stage/output";
import type { StageElement } from "../../stage/stage-element";
import type { ListEditor } from "../../lists/editor/editor";
import { withLaterStrings, type Strings } from "../later-strings";
import type { HostScene, PanelName, ResultsOutput } from "../scene";
import { correctionsForm } from "./corrections";
import { logList } from "./log";
import { pastGamesList } from "./past-games";
import { currentResult, resultTables, resultText, resultTitle, type Result } from "./results";
import { rulesPanel, rulesStyles } from "./rules";
import { settingsForm } from "./settings";
import { type BuiltIn, editorUser, builtInPanel } from "./lists";

/** Draws the panels, and sends results out of the page. */
export class Panels {
  #pastGames: PastGame[] = [];
  #toCopy = "";
  #builtIn: BuiltIn | undefined;

  constructor(
    private readonly host: StageElement,
    private readonly session: () => Session | undefined,
    private readonly state: {
      name: PanelName | undefined;
      message: string | undefined;
      editor: ListEditor | undefined;
    },
  ) {}

  prepare(name: PanelName): Promise<void> | undefined {
    if (name === "builtIn" && !this.#builtIn)
      return import("word-peril-words/puzzles").then(
        ({ builtInPuzzles, easyPuzzles }) =>
          void (this.#builtIn = { builtInPuzzles, easyPuzzles, unticked: new Set() }),
      );
    return name === "pastGames" ? this.#readPastGames() : undefined;
  }

  closeEditor(scene: HostScene): void {
    this.state.editor!.close(editorUser(withLaterStrings(scene)));
  }

  output(to: ResultsOutput, scene: HostScene): Promise<void> {
    return this.#output(to, currentResult(this.session()!), withLaterStrings(scene).strings);
  }

  async #readPastGames(): Promise<void> {
    this.#pastGames = await this.session()!.pastGames();
    this.host.requestUpdate();
  }

  async #output(to: ResultsOutput, result: Result, strings: Strings): Promise<void> {
    const title = resultTitle(result, strings);
    const [places, log] = resultTables(result, strings);
    if (to === "printResults") return printTables(this.host.shadowRoot!, title, places);
    if (to === "saveCsv") return saveCsv(title, [...places, [], ...log]);
    this.#toCopy = resultText(result, strings);
    if (await copyText(this.#toCopy)) this.state.message = strings.copied;
    else this.state.name = "copy";
    this.host.requestUpdate();
  }

  render(given: HostScene): unknown {
    const scene = withLaterStrings(given);
    const { strings, snapshot, send } = scene;
    const close = [closeButton(strings, () => send({ type: "openPanel" }))];
    const game = this.session()!.getGame();
    switch (snapshot.panel) {
      case "editor":
        return this.state.editor?.render(editorUser(scene));
      case "builtIn":
        return builtInPanel(this.#builtIn!, scene, close);
      case "log":
        return panel(strings.log, logList(game ? gameLog(game) : [], strings), close);
      case "rules":
        return rulesPanel(scene, close);
      case "settings":
        return panel(strings.settings, settingsForm(scene), close);
      case "corrections":
        return panel(strings.corrections, correctionsForm(scene), close);
      case "warnings":
        return panel(
          strings.warnings(snapshot.diagnostics.length),
          snapshot.diagnostics.map((each) => html`<p>${strings.diagnostic(each)}</p>`),
          close,
        );
      case "copy":
        return panel(
          strings.copy,
          html`<p>${strings.copyByHand}</p>
            <pre class="to-copy">${this.#toCopy}</pre>`,
          close,
        );
      case "pastGames": {
        const list = pastGamesList(this.#pastGames, strings, {
          output: (to, result) => void this.#output(to, result, strings),
          remove: (id) =>
            void this.session()!
              .send({ type: "deletePastGame", id })
              .then(() => this.#readPastGames()),
        });
        return panel(
          strings.pastGames,
          html`${list}
            <p role="status">${snapshot.message}</p>`,
          close,
        );
      }
      default:
        return nothing;
    }
  }
}

export const styles = css`
  ${fieldStyles}
  ${rulesStyles}
  .panel-body {
    font-size: max(1em, 12px);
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
