import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  type ClassCommand,
  type ClassSession,
  type ClassSnapshot,
  openClass,
} from "word-peril-core/homework";
import type { ClassReport, Outcome } from "word-peril-core/results";
import { DialogController } from "../../controllers/dialogs";
import { FilesController } from "../../controllers/files";
import { SessionController } from "../../controllers/session";
import { HomeworkPanel, linksPanel, serverLinks } from "../../editor/homework-panel";
import { textOf } from "../../locales/own-strings";
import { serverAddress } from "../../stage/addresses";
import { type Button, button, notice, panel, table } from "../../stage/controls";
import { fieldStyles, select } from "../../stage/fields";
import { marks, serverAt, type Strings, stringsOf } from "../../stage/homework";
import { outcomeStyles } from "../../stage/outcome-styles";
import { printTables, saveCsv, saveFile } from "../../stage/output";
import { StageElement } from "../../stage/stage-element";
import { basics, stageStyles } from "../../stage/theme";
import { styles } from "./styles";
import { gridTable, hardestTable, historyTable, namesOf, outcomeOf, progressOf, type Pupil } from "./tables";

const outcomes = Object.keys(marks) as Outcome[];
const [wordsOnPaper, betweenFetches] = [8, 60_000];

/**
 * The class record: pupils by words, the hardest words, and new homework from them. It takes in a result, or a
 * teacher's private link, from the page's address. Its height follows its content.
 *
 * @tag word-peril-class
 * @csspart grid - The table of pupils by words.
 * @csspart hardest - The table of the hardest words.
 */
export class WordPerilClass extends StageElement {
  static override styles: CSSResultGroup = [basics, stageStyles, fieldStyles, outcomeStyles, styles];

  static override properties: PropertyDeclarations = { strings: { attribute: false } };

  /** Replaces any of the text. */
  declare strings?: Partial<Strings>;

  #pupil = "";
  #homework: HomeworkPanel | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  readonly #sessions = new SessionController<ClassSession>(this, {
    inputs: () => [],
    create: (options) => {
      const session = openClass({ ...options, serverAt });
      void session.ready.then(() => session.send({ type: "refresh" })).then(this.#takeAddress);
      return session;
    },
    changed: () => undefined,
  });

  readonly #dialogs = new DialogController<"pupil" | "homework">(this);
  readonly #files = new FilesController(
    this,
    () => async (files) => this.#send({ type: "addFiles", files: await files }),
  );

  constructor() {
    super();
    this.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#dialogs.place && this.#dialogs.close(),
    );
  }

  /** The record that the element shows, once it is in a page. */
  get session(): ClassSession | undefined {
    return this.#sessions.current;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#takeAddress);
    const isDue = (): boolean => !document.hidden && Boolean(this.#sessions.snapshot?.collecting.length);
    this.#timer = setInterval(() => isDue() && this.#send({ type: "refresh" }), betweenFetches);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#takeAddress);
    clearInterval(this.#timer);
  }

  #send(command: ClassCommand): unknown {
    return this.session?.send(command);
  }

  /** Reads a result or a private link from the URL's hash, then clears it to hide the marks and the key. */
  readonly #takeAddress = async (): Promise<void> => {
    const [{ hash }, given] = [location, new URLSearchParams(location.hash.slice(1))];
    const id = given.get("homework");
    if (id !== null)
      await this.#send({
        type: "follow",
        server: serverAddress(this.homeworkServer ?? "./").href,
        id,
        key: given.get("key") ?? "",
      });
    else if (hash.startsWith("#wpr")) await this.#send({ type: "addText", text: hash });
    else return;
    if (hash === location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
  };

  #print({ title = "", report }: ClassSnapshot, strings: Strings): void {
    const words = [...report.items.keys()];
    const grids = words
      .filter((item) => item % wordsOnPaper === 0)
      .map((first) =>
        gridTable(report, strings, (outcome) => marks[outcome], words.slice(first, first + wordsOnPaper)),
      );
    const legend = [outcomes.map((outcome) => `${marks[outcome]} ${strings.outcome(outcome)}`)];
    printTables(this.shadowRoot!, title, ...grids, legend, hardestTable(report, strings));
  }

  #grid(report: ClassReport, strings: Strings): TemplateResult {
    const cell = (pupil: Pupil, item: number): TemplateResult => {
      const outcome = outcomeOf(pupil, item);
      const said = [strings.outcome(outcome), ...(pupil.items[item]?.typed ?? [])].join(", ");
      return html`<td class="mark ${outcome}" title=${said} aria-label=${said}>${marks[outcome]}</td>`;
    };
    const open = (name: string): void => ((this.#pupil = name), this.#dialogs.open("pupil"));
    return html`<div class="scroller" tabindex="0" role="group" aria-label=${strings.pupilsByWords}>
        <table class="grid" part="grid">
          <thead>
            <tr>
              <th>${strings.pupil}</th>
              ${namesOf(report).map((name) => html`<th class="word" translate="no"><span class="one-line">${name}</span></th>`)}
              <th>${strings.progress}</th>
            </tr>
          </thead>
          <tbody>
            ${report.pupils.map(
              (pupil) =>
                html`<tr>
                  <th scope="row">
                    <button part="button" class="one-line" @click=${() => open(pupil.name)}>
                      ${pupil.name || "?"}
                    </button>
                  </th>
                  ${report.items.map((_, item) => cell(pupil, item))}
                  <td>${progressOf(pupil, strings)}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <ul class="row legend">
        ${outcomes.map((outcome) => html`<li><span class="mark ${outcome}">${marks[outcome]}</span> ${strings.outcome(outcome)}</li>`)}
      </ul>`;
  }

  #pupilPanel({ report }: ClassSnapshot, strings: Strings, close: Button): unknown {
    const pupil = report.pupils.find(({ name }) => name === this.#pupil);
    if (!pupil) return panel(this.#pupil, nothing, [close]);
    const done = (command: ClassCommand): void => (this.#send(command), this.#dialogs.open(undefined));
    const merge = (to: string): void => {
      const press = (): void => done({ type: "mergePupils", from: pupil.name, to });
      if (to)
        this.#dialogs
          .guarded({ name: "mergePupils", label: strings.mergePupils, press }, `${pupil.name} → ${to}`)
          .press();
    };
    const others = report.pupils.flatMap(({ name }): [string, string][] =>
      name && name !== pupil.name ? [[name, name]] : [],
    );
    const slips = pupil.items.flatMap((item) =>
      item && item.outcome !== "right"
        ? [[item.answer, strings.outcome(item.outcome), item.typed.join(", ")]]
        : [],
    );
    const remove = {
      name: "removePupil",
      label: strings.removePupil,
      press: () => done({ type: "removePupil", name: pupil.name }),
    };
    return panel(
      pupil.name || "?",
      [
        table(historyTable(pupil, strings, this.locale.code)),
        slips.length > 0
          ? table([[strings.word, strings.progress, strings.typedInstead], ...slips])
          : nothing,
        others.length > 0
          ? html`<label>${strings.sameAs} ${select("", [["", "…"], ...others], merge)}</label>`
          : nothing,
      ],
      [this.#dialogs.guarded(remove, pupil.name), close],
    );
  }

  #record(snapshot: ClassSnapshot, strings: Strings): TemplateResult {
    const { title = "", report } = snapshot;
    const inWords = (outcome: Outcome, typed: readonly string[]): string =>
      [strings.outcome(outcome), typed.join(" / ")].filter(Boolean).join(": ");
    const setHardest = (): void => {
      this.#homework = new HomeworkPanel(this, this.session!.hardestAgain(), () =>
        this.#send({ type: "refresh" }),
      );
      this.#dialogs.open("homework");
    };
    return html`${guard([report, strings.pupil], () => this.#grid(report, strings))}
      <div class="row">
        ${button({ name: "printResults", label: strings.printResults, press: () => this.#print(snapshot, strings) })}
        ${button({ name: "saveCsv", label: strings.saveCsv, press: () => saveCsv(title, gridTable(report, strings, inWords)) })}
      </div>
      ${
        report.hardest.length > 0
          ? html`<h3>${strings.hardestWords}</h3>
              <div
                class="scroller"
                part="hardest"
                tabindex="0"
                role="group"
                aria-label=${strings.hardestWords}
              >
                ${table(hardestTable(report, strings))}
              </div>
              <div class="row">
                ${(this.pagesSrc ?? this.packSrc) && button({ name: "setHardest", label: strings.setHardest, primary: true, press: setHardest })}
              </div>`
          : nothing
      }`;
  }

  #collecting({ collecting }: ClassSnapshot, strings: Strings): unknown {
    return collecting.map(({ assignment, id, key }) => {
      const name = `${assignment.title} (${assignment.items.length})`;
      const remove = {
        name: "deleteFromServer",
        label: strings.deleteFromServer,
        press: () => this.#send({ type: "closeAssignment", id }),
      };
      return html`<details>
        <summary>${strings.onServer}: ${name}</summary>
        <div class="sheet">
          ${linksPanel(serverLinks(this, { id, key }), strings)}
          <div class="row">${button(this.#dialogs.guarded(remove, name))}</div>
        </div>
      </details>`;
    });
  }

  protected override render(): unknown {
    const [strings, { snapshot }] = [stringsOf(this), this.#sessions];
    if (!snapshot) return nothing;
    const { titles, title = "", report, notes, collecting, storageProblem, busy } = snapshot;
    const addPasted = (): void => {
      const box = this.shadowRoot!.querySelector<HTMLTextAreaElement>(".paste")!;
      this.#send({ type: "addText", text: box.value });
      box.value = "";
    };
    const saveRecord = (): void => saveFile(`${strings.classRecord}.json`, this.session!.saveAll());
    const lists = titles.map((each): [string, string] => [each, each || "?"]);
    return html`<div
      class="page"
      part="stage"
      tabindex="-1"
      data-light
      data-place=${this.#dialogs.place ?? "record"}
    >
      <div class="sheet" ?inert=${Boolean(this.#dialogs.place)} aria-busy=${busy}>
        <h2>${strings.classRecord}</h2>
        <div class="row">
          <textarea
            class="paste"
            part="input"
            rows="1"
            aria-label=${strings.pasteResults}
            placeholder=${strings.pasteResults}
          ></textarea>
          ${button({ name: "addPasted", label: strings.addPasted, press: addPasted })}
          ${button({ name: "addResultFiles", label: strings.addResultFiles, press: () => this.#files.pick() })}
          ${titles.length > 0 ? button({ name: "saveRecord", label: strings.saveRecord, press: saveRecord }) : nothing}
        </div>
        <div role="status">
          ${notes.map((each) => html`<p class=${each.id === "results-added" ? "" : "problem"}>${textOf(strings, each)}</p>`)}
        </div>
        ${storageProblem && notice(strings.storageProblem(storageProblem))}
        <div class="row">
          ${titles.length > 0 ? html`<label>${strings.recordList} ${select(title, lists, (title) => this.#send({ type: "showList", title }))}</label>` : nothing}
          ${collecting.length > 0 ? button({ name: "refresh", label: strings.refresh, press: () => this.#send({ type: "refresh" }) }) : nothing}
        </div>
        ${report.pupils.length > 0 ? this.#record(snapshot, strings) : html`<p>${strings.emptyRecord}</p>`}
        ${this.#collecting(snapshot, strings)}
        <p class="muted">${strings.forPractice}</p>
      </div>
      ${this.#dialogs.render(strings, (name, close) =>
        name === "pupil"
          ? this.#pupilPanel(snapshot, strings, close)
          : panel(strings.setHardest, this.#homework!.render(), [...this.#homework!.buttons(), close]),
      )}
      ${this.#files.render()}
    </div>`;
  }
}
