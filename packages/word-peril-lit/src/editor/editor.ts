import { html, nothing, type TemplateResult } from "lit";
import { type Handout, isUnsure, type ListFile, packList } from "word-peril-core";
import { indexedDbStorage } from "word-peril-core/browser";
import {
  type Calendar,
  type EditorOptions,
  type EditorSnapshot,
  type GameName,
  type ListEditor,
  openEditor,
  writeLink,
} from "word-peril-core/editor";
import { type EditorStrings, listStrings, perilStrings, sharedStrings } from "../locales/en";
import { isOnlyHere } from "../stage/addresses";
import { type Button, button, closeButton, panel, segments, table } from "../stage/controls";
import { clueIn } from "../stage/labels";
import { copyText, printTables, saveFile } from "../stage/output";
import { qrCode } from "../stage/qr-code";
import type { StageElement } from "../stage/stage-element";
import { calendarTable } from "./calendar";
import { embedCode } from "./embed-code";
import { alternativeName, guessFields } from "./guesses";
import { shelfBar } from "./shelf-bar";
import { TextBox } from "./text-box";
import type { EditorUser } from "./user";

export { styles } from "./styles";

const gameNames: [GameName, string][] = [
  ["peril", "Word Peril"],
  ["wordguess", "Wordguess"],
  ["cannon", "Word Cannon"],
];
const rowsShown = 200;

const stringsOf = (host: StageElement & { strings?: object }): EditorStrings & { noClue: string } => ({
  noClue: perilStrings.noClue,
  ...host.locale.of("peril"),
  ...sharedStrings,
  ...listStrings,
  ...host.locale.of("lists"),
  ...host.strings,
});

/** Draws an editor: a text box beside what each game makes of it. */
export class EditorView {
  /** It lasts until its list changes. */
  #message: { text: string | undefined; list: object } | undefined;
  #isErasing = false;
  #calendar: Calendar | undefined;
  #embed: { code: string; isCopied: boolean } | undefined;
  readonly #box: TextBox;
  #link: { address: string; isCopied: boolean } | undefined;

  private constructor(
    private readonly host: StageElement,
    private readonly user: () => EditorUser,
    private readonly editor: ListEditor,
    private readonly frame: { pickFiles(): void; leave(work: Promise<unknown>): unknown },
  ) {
    this.#box = new TextBox(host, editor);
    editor.subscribe(() => host.requestUpdate());
  }

  static async open(
    host: StageElement,
    user: () => EditorUser,
    start: EditorOptions["start"],
    frame: EditorView["frame"],
  ): Promise<EditorView> {
    const { game, board } = user();
    const place = { storage: host.storage ?? indexedDbStorage, storageKey: host.ownKey };
    return new EditorView(
      host,
      user,
      await openEditor({
        ...place,
        game,
        board,
        start,
        untitled: stringsOf(host).myList,
        language: host.locale.code,
      }),
      frame,
    );
  }

  get place(): string {
    if (this.#calendar ?? this.#embed) return "daily";
    return this.#link ? "link" : this.#isErasing ? "erase" : "editor";
  }

  readonly addFiles = (files: Promise<ListFile[]>): unknown => this.editor.send({ type: "addFiles", files });

  readonly close = (): void => {
    if (this.place === "editor") this.frame.leave(this.#handOver(false));
    this.#isErasing = false;
    this.#link = this.#calendar = this.#embed = undefined;
    this.host.requestUpdate();
  };

  /** An edited list is the one that the user means to play. */
  async #handOver(isToPlay: boolean): Promise<void> {
    const { editor } = this;
    if (isToPlay) await editor.send({ type: "keepList" });
    await editor.dispose();
    const { list, isEdited, isPlayable } = editor.getSnapshot();
    const isChosen = isPlayable && (isEdited || isToPlay);
    const { send, play } = this.user();
    send(
      isChosen
        ? { type: "chooseList", id: list.id, untitled: stringsOf(this.host).myList }
        : { type: "refreshList" },
    );
    if (isChosen && isToPlay) play?.();
  }

  #say(text: string | undefined): void {
    this.#message = { text, list: this.editor.getSnapshot().list };
    this.host.requestUpdate();
  }

  #handout(more?: object): Handout {
    return this.editor.handout({ ...this.user().settings(this.editor.getSnapshot().list.id), ...more });
  }

  /** The list is in the address's fragment, which no server sees. */
  async #share(strings: EditorStrings): Promise<void> {
    const { localName, locale } = this.host;
    const data = await writeLink(this.#handout());
    const address = `${location.href.split("#")[0]}#${locale.code === "en" ? "" : `lang=${locale.code}&`}${localName}=${data}`;
    if (data) this.#link = { address, isCopied: await copyText(address) };
    this.#say(data ? undefined : strings.linkTooLong);
  }

  async #copyEmbedCode(): Promise<void> {
    const code = embedCode(this.host.localName, this.user().daily!.attributes, this.#handout());
    this.#embed = { code, isCopied: await copyText(code) };
    this.host.requestUpdate();
  }

  async #pack(name: string, strings: EditorStrings): Promise<void> {
    try {
      const response = await fetch(`${this.host.packSrc!.replace(/\/?$/, "/")}${this.user().game}.html`);
      saveFile(
        `${name}.html`,
        packList(await response.text(), { ...this.#handout({ language: this.host.locale.code }), name }),
      );
    } catch {
      this.#say(strings.cannotLoad);
    }
  }

  #saveAsPeril(strings: EditorStrings): void {
    const file = this.editor.perilFile();
    if ("severity" in file) return this.#say(strings.diagnostic(file));
    if (!file.text) return this.#say(strings.mixedLanguages);
    saveFile(`${file.title.toLowerCase()}.peril`, file.text);
    this.#say(
      [
        file.unplayable > 0 && strings.savedUnplayable(file.unplayable),
        file.isPartial && strings.savedWithout,
      ]
        .filter(Boolean)
        .join(" "),
    );
  }

  #preview(
    {
      game,
      preview: { head, rows, leftOut, diagnostics },
      alternatives,
      detected,
      puzzle,
      storageProblem,
    }: EditorSnapshot,
    strings: ReturnType<typeof stringsOf>,
  ): TemplateResult {
    const { drawPuzzle } = this.user();
    const doubts = diagnostics.filter((each) => isUnsure([each]));
    const shown = rows
      .slice(0, rowsShown)
      .map((cells) => (game === "peril" ? cells.with(0, clueIn(cells[0]!, strings)) : cells));
    return html`<div class="reading">
      ${segments(strings.previewFor, game, gameNames, (game) => this.editor.send({ type: "previewFor", game }))}
      ${
        doubts.length > 0
          ? html`<div class="doubt" role="status">
              <p>${doubts.map(strings.diagnostic).join(" ")}</p>
              <div class="row">
                ${alternatives.map((options) => button({ name: "alternative", label: alternativeName(options, detected, strings), press: () => this.editor.send({ type: "edit", options }) }))}
              </div>
            </div>`
          : nothing
      }
      <div class="shown">
        <div class="rows" tabindex="0" role="group" aria-label=${strings.previewFor}>
          ${table([head.map((name) => strings[name]), ...shown])}
        </div>
        ${game === "peril" && drawPuzzle ? html`<div class="preview">${puzzle && drawPuzzle(puzzle)}</div>` : nothing}
      </div>
      <p role="status">
        <b
          >${game === "cannon" ? [strings.listSize(rows.length), leftOut ? `, ${strings.leftOut(leftOut)}` : ""] : strings.listSummary(rows.length, leftOut)}</b
        >
        ${this.#message?.list === this.editor.getSnapshot().list ? this.#message.text : nothing}
        ${storageProblem && html`<span class="problem">${strings.storageProblem(storageProblem)}</span>`}
      </p>
      <ul class="notes">
        ${diagnostics.filter((note) => !doubts.includes(note)).map((note) => html`<li><button type="button" class=${note.severity === "error" ? "problem" : ""} @click=${() => this.#box.goToLine(note.line)}>${strings.diagnostic(note)}</button></li>`)}
      </ul>
    </div>`;
  }

  #buttons(
    { list, title, isPlayable, busy, preview: { head, rows } }: EditorSnapshot,
    strings: EditorStrings,
  ): Button[] {
    const name = list.name || title || strings.myList;
    const { daily } = this.user();
    const action = (
      key:
        | "goOn"
        | "fillFromFile"
        | "savePacked"
        | "save"
        | "saveText"
        | "saveCsv"
        | "print"
        | "copyLink"
        | "calendar"
        | "copyEmbed",
      press: () => unknown,
      // What is handed out must not be the list that is on its way out.
      disabled = !isPlayable || busy,
    ): Button => ({ name: key, label: strings[key], primary: key === "goOn", disabled, press });
    return [
      action("goOn", () => this.frame.leave(this.#handOver(true)), !isPlayable),
      action("fillFromFile", this.frame.pickFiles, false),
      // A link to a file on this disk would open for nobody else.
      ...(location.protocol === "file:" ? [] : [action("copyLink", () => this.#share(strings))]),
      action("save", () => this.#saveAsPeril(strings)),
      action(
        "saveText",
        () => saveFile(`${name}.txt`, `\uFEFF${this.editor.listFile("text")}`),
        !list.text || busy,
      ),
      action("saveCsv", () => saveFile(`${name}.csv`, `\uFEFF${this.editor.listFile("csv")}`)),
      ...(this.host.packSrc ? [action("savePacked", () => this.#pack(name, strings))] : []),
      ...(daily
        ? [
            action(
              "calendar",
              () => ((this.#calendar = this.editor.calendar(daily.perDay)), this.host.requestUpdate()),
            ),
            action("copyEmbed", () => this.#copyEmbedCode()),
          ]
        : []),
      action("print", () =>
        printTables(this.host.shadowRoot!, name, [
          ["", ...head.map((key) => strings[key])],
          ...rows.map((cells, index) => [index + 1, ...cells]),
        ]),
      ),
      closeButton(strings, this.close),
    ];
  }

  render(): TemplateResult {
    const strings = stringsOf(this.host);
    const close = [closeButton(strings, this.close)];
    if (this.#calendar)
      return panel(strings.calendar, calendarTable(this.#calendar, strings, this.host.locale.code), close);
    if (this.#embed) {
      const { code, isCopied } = this.#embed;
      const body = html`<p role="status">
          ${isCopied ? strings.copied : strings.copyByHand} ${strings.embedHelp}
        </p>
        <textarea part="input" readonly rows="8" aria-label=${strings.copyEmbed} .value=${code}></textarea>`;
      return panel(strings.copyEmbed, body, close);
    }
    if (this.#link) {
      const { address, isCopied } = this.#link;
      const body = html`<p role="status">
          ${isCopied ? strings.copied : strings.copyByHand}
          ${isOnlyHere(address) ? strings.linkOnlyHere : strings.linkHelp}
        </p>
        <input
          part="input"
          readonly
          aria-label=${strings.copyLink}
          .value=${address}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        ${isOnlyHere(address) ? nothing : qrCode(address, strings.qrCode)}`;
      return panel(strings.copyLink, body, close);
    }
    if (this.#isErasing) {
      const erase = (): void => (void this.editor.send({ type: "eraseDeleted" }), this.close());
      return panel(strings.eraseDeleted, html`<p>${strings.cannotUndo}</p>`, [
        { name: "cancel", label: strings.cancel, primary: true, press: this.close },
        { name: "erase", label: strings.eraseDeleted, press: erase },
      ]);
    }
    const shelfActions = {
      // The editor itself shows why it has failed.
      saveShelf: () =>
        this.editor.shelfFile().then(
          (text) => saveFile(`${strings.shelf}.json`, text),
          () => undefined,
        ),
      askToErase: () => ((this.#isErasing = true), this.host.requestUpdate()),
    };
    const { help, fields } = this.user();
    const { send } = this.editor;
    const snapshot = this.editor.getSnapshot();

    return html`<div class="backdrop">
      <div class="panel editor" part="panel" role="dialog" aria-label=${strings.editor}>
        <div class="panel-body">
          ${shelfBar(snapshot, send, shelfActions, strings)} ${help && html`<p class="muted">${help}</p>`}
          <div class="sides">
            ${this.#box.render(strings, help ? "" : strings.editorPlaceholder)}
            ${this.#preview(snapshot, strings)}
          </div>
          <div class="options">${guessFields(snapshot, send, strings)} ${fields}</div>
        </div>
        <div class="row">${this.#buttons(snapshot, strings).map(button)}</div>
      </div>
    </div>`;
  }
}
