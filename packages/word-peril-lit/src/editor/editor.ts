import { html, nothing, type TemplateResult } from "lit";
import { isUnsure, type ListFile } from "word-peril-core";
import { indexedDbStorage } from "word-peril-core/browser";
import { type EditorOptions, type EditorSnapshot, type ListEditor, openEditor } from "word-peril-core/editor";
import { type EditorStrings, sharedStrings } from "../locales/en";
import { listStrings } from "../locales/en-lists";
import { withOwnStrings } from "../locales/own-strings";
import { type Button, button, closeButton, panel, segments } from "../stage/controls";
import { printTables, saveFile } from "../stage/output";
import type { StageElement } from "../stage/stage-element";
import { calendarTable } from "./calendar";
import { encodingField, importPanel, languageField } from "./import-step";
import { gameNames, SharePanel } from "./share";
import { shelfBar } from "./shelf-bar";
import { RowTable } from "./table";
import type { EditorUser } from "./user";

export { styles } from "./styles";

const stringsOf = (host: StageElement & { strings?: object }): EditorStrings =>
  withOwnStrings({ ...sharedStrings, ...listStrings, ...host.locale.of("lists") }, host.strings);

/** Draws an editor: the list as a table, under the shelf. */
export class EditorView {
  /** A status message, shown until the list changes. */
  #message: { text: string | undefined; list: object } | undefined;
  /** The dialog that is shown in place of the table. */
  #dialog: { name: string; render(close: Button): TemplateResult } | undefined;
  readonly #table: RowTable;

  private constructor(
    private readonly host: StageElement,
    private readonly user: () => EditorUser,
    private readonly editor: ListEditor,
    private readonly frame: { pickFiles(): void; leave(work: Promise<unknown>): unknown },
  ) {
    this.#table = new RowTable(
      host,
      editor,
      () => stringsOf(host),
      (text) => this.#say(text),
    );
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
    const { importing } = this.editor.getSnapshot();
    return this.#dialog?.name ?? (importing ? "import" : "editor");
  }

  readonly addFiles = (files: Promise<ListFile[]>): unknown => this.editor.send({ type: "addFiles", files });

  readonly close = (): void => {
    if (this.#dialog) this.#dialog = undefined;
    else if (this.editor.getSnapshot().importing) void this.editor.send({ type: "cancelImport" });
    else this.frame.leave(this.#handOver(false));
    this.host.requestUpdate();
  };

  /** Saves the typing when the user leaves the page, and shows another tab's edits when they come back. */
  setAway(isAway: boolean): void {
    void (isAway ? this.editor.saved() : this.editor.send({ type: "refreshList" }));
  }

  share(): void {
    const { host, editor, user } = this;
    const shared = new SharePanel(host, editor, user, () => stringsOf(host), editor.getSnapshot().game);
    this.#open("share", (close) => shared.render(close));
  }

  #open(name: string, render: (close: Button) => TemplateResult): void {
    this.#dialog = { name, render };
    this.host.requestUpdate();
  }

  /** Closes the editor. If the list was edited, or `isToPlay` is set, it becomes the game's list. */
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

  #savePanel(strings: EditorStrings, close: Button): TemplateResult {
    const { editor } = this;
    const {
      list,
      title,
      isPlayable,
      labels,
      preview: { head, rows },
    } = editor.getSnapshot();
    const name = list.name || title || strings.myList;
    const way = (
      key: "save" | "saveText" | "saveCsv" | "print" | "saveShelf",
      works: unknown,
      press: () => unknown,
    ): TemplateResult =>
      button({ name: key, label: strings[key], disabled: !works, press: () => (this.close(), press()) });
    // The editor itself shows why the shelf could not be read.
    const saveShelf = (): unknown =>
      editor.shelfFile().then(
        (text) => saveFile(`${strings.shelf}.json`, text),
        () => undefined,
      );
    return panel(
      strings.saveAs,
      html`<div class="row">
        ${way("save", isPlayable, () => this.#saveAsPeril(strings))}
        ${way("saveCsv", list.text, () => saveFile(`${name}.csv`, `\uFEFF${editor.listFile("csv")}`))}
        ${way("saveText", list.text, () => saveFile(`${name}.txt`, `\uFEFF${editor.listFile("text")}`))}
        ${way("print", isPlayable, () => printTables(this.host.shadowRoot!, name, [["", ...head.map((key) => strings[key])], ...rows.map((cells, index) => [index + 1, ...cells])]))}
        ${way("saveShelf", labels.length, saveShelf)}
      </div>`,
      [close],
    );
  }

  #askToErase(strings: EditorStrings): void {
    const erase = (): void => (void this.editor.send({ type: "eraseDeleted" }), this.close());
    this.#open("erase", () =>
      panel(strings.eraseDeleted, html`<p>${strings.cannotUndo}</p>`, [
        { name: "cancel", label: strings.cancel, primary: true, press: this.close },
        { name: "erase", label: strings.eraseDeleted, press: erase },
      ]),
    );
  }

  #summary(
    { game, list, isTable, preview: { rows, leftOut, diagnostics }, storageProblem }: EditorSnapshot,
    strings: EditorStrings,
  ): TemplateResult {
    // A problem with one row is shown in that row, so only the others go in the summary.
    const general = diagnostics.filter(
      (each) =>
        isUnsure([each]) ||
        each.file ||
        (each.code !== "more-warnings" &&
          (each.severity === "error" ? !each.line || rows.length > 0 || !isTable : !each.line)),
    );
    return html`<p role="status">
      <b
        >${game === "cannon" ? [strings.listSize(rows.length), leftOut ? `, ${strings.leftOut(leftOut)}` : ""] : strings.listSummary(rows.length, leftOut)}</b
      >
      ${list.text ? nothing : html`<span class="muted">${strings.tableHelp}</span>`}
      ${this.#message?.list === list ? this.#message.text : nothing}
      <span class="problem"
        >${general
          .slice(0, 4)
          .map((each) => strings.diagnostic(each))
          .join(" ")}
        ${storageProblem && strings.storageProblem(storageProblem)}</span
      >
    </p>`;
  }

  #buttons({ isPlayable, list, busy }: EditorSnapshot, strings: EditorStrings): Button[] {
    const { editor, host, user } = this;
    const { daily } = user();
    const action = (
      key: "goOn" | "fillFromFile" | "share" | "saveAs" | "calendar",
      works: unknown,
      press: () => unknown,
    ): Button => ({ name: key, label: strings[key], primary: key === "goOn", disabled: !works, press });
    const showCalendar = (): void => {
      const days = editor.calendar(daily!.perDay);
      this.#open("daily", (close) =>
        panel(strings.calendar, calendarTable(days, strings, host.locale.code), [close]),
      );
    };
    return [
      action("goOn", isPlayable, () => this.frame.leave(this.#handOver(true))),
      action("fillFromFile", true, this.frame.pickFiles),
      // Disabled while busy, so that a list that is being replaced cannot be shared.
      action("share", list.text && !busy, () => this.share()),
      action(
        "saveAs",
        !busy,
        () =>
          void editor
            .saved()
            .then(() => this.#open("save", (close) => this.#savePanel(stringsOf(host), close))),
      ),
      ...(daily ? [action("calendar", isPlayable && !busy, showCalendar)] : []),
      closeButton(strings, this.close),
    ];
  }

  render(): TemplateResult {
    const [strings, snapshot, { send }] = [stringsOf(this.host), this.editor.getSnapshot(), this.editor];
    if (this.#dialog) return this.#dialog.render(closeButton(strings, this.close));
    if (snapshot.importing) return importPanel(snapshot.importing, snapshot, send, strings);
    const { fields, drawPuzzle, daily } = this.user();
    const { game, list, detected, encoding } = snapshot;
    const row = game === "peril" && drawPuzzle && this.#table.currentRow;
    const choose = (options: object): unknown => send({ type: "edit", options });
    return html`<div class="backdrop">
      <div class="panel editor" part="panel" role="dialog" aria-label=${strings.editor}>
        <div class="panel-body">
          ${shelfBar(snapshot, send, () => this.#askToErase(strings), strings, this.host.locale.code)}
          <div class="sides">
            ${this.#table.render(daily !== undefined)}
            ${game === "peril" && drawPuzzle ? html`<div class="preview">${row ? drawPuzzle({ ...row, language: row.language ?? detected?.language }) : nothing}</div>` : nothing}
          </div>
          ${this.#summary(snapshot, strings)}
          <div class="options">
            ${segments(strings.previewFor, game, gameNames, (game) => send({ type: "previewFor", game }))}
            ${languageField(list.options.language, detected?.language, choose, strings)}
            ${list.source ? nothing : encodingField(encoding, choose, strings)} ${fields}
          </div>
        </div>
        <div class="row">${this.#buttons(snapshot, strings).map(button)}</div>
      </div>
    </div>`;
  }
}
