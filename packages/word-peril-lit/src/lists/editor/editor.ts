import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  packList,
  readList,
  type Board,
  type Detected,
  type Diagnostic,
  type Puzzle,
  type ShelfList,
} from "word-peril-core";
import { button, closeButton, panel, segments, type Button } from "../../stage/controls";
import { chordOf } from "../../stage/key-events";
import { copyText, printTables, saveFile } from "../../stage/output";
import { qrCode } from "../../stage/qr-code";
import type { StageElement } from "../../stage/stage-element";
import { copyStrings } from "../../stage/copy-strings";
import { sharedStrings } from "../../stage/strings";
import { writeLink } from "../link";
import { readFile } from "../read-bytes";
import { gameNames, previewOf, puzzleAt, puzzlesOf, type GameName, type Preview } from "../readings";
import { shelfOf } from "../shelf";
import { listStrings, type EditorStrings } from "../strings";
import { Desk } from "./desk";
import { guessFields } from "./guesses";
import { saveAsPeril } from "./save";
import { shelfBar } from "./shelf-bar";

export { styles } from "./styles";

/** What the editor needs of the game that has opened it. */
export interface EditorUser {
  game: GameName;
  board?: Board;
  /** What a link carries besides the list. */
  settings: Record<string, unknown>;
  /** The game's own controls, among the list's. */
  fields?: unknown;
  help?: string;
  drawPuzzle?(puzzle: Puzzle): unknown;
  pickFiles(): void;
  /** With the list to use from now on, if there is one, and whether Play was pressed. */
  done(list?: ShelfList, isToPlay?: boolean): void;
}

interface Reading {
  list: ShelfList;
  game: GameName;
  preview: Preview;
  isPlayable: boolean;
  detected?: Detected;
  title?: string;
}

// A longer list is read again only when the typing pauses.
const readAtOnceBelow = 50_000;
const rowsShown = 200;

/** Tab starts a row's next cell. On an empty line, or with Shift, it leaves the box as usual. */
function typeTab(event: KeyboardEvent): void {
  const { value, selectionStart } = event.target as HTMLTextAreaElement;
  if (chordOf(event) !== "Tab" || /^\s?$/.test(value.charAt(selectionStart - 1).replace(" ", "x"))) return;
  event.preventDefault();
  // The one way to type that keeps the box's own undo.
  document.execCommand("insertText", false, "\t");
}

/** A text box beside what each game makes of it. It has no rules of its own. */
export class ListEditor {
  desk!: Desk;
  #game: GameName | undefined;
  #reading: Reading | undefined;
  #timer: number | undefined;
  #cursor = 0;
  #isAllSelected = false;
  #message: string | undefined;
  #link: { address: string; isCopied: boolean } | undefined;

  constructor(private readonly host: StageElement & { strings?: object }) {}

  /** A list that is on no shelf yet is given whole. */
  async open(start?: string | ShelfList): Promise<void> {
    const shelf = shelfOf(this.host);
    if (this.desk?.shelf !== shelf) this.desk = new Desk(shelf, () => this.host.requestUpdate());
    this.#game = this.#message = this.#link = this.#reading = undefined;
    await this.desk.open(typeof start === "string" ? start : undefined);
    if (typeof start === "object") this.desk.show(start);
  }

  async addFiles(files: File[]): Promise<void> {
    for (const file of files) await this.desk.addFile(await readFile(file));
  }

  /** An edited list is the one that the user means to play. */
  close(user: EditorUser): void {
    this.host.requestUpdate();
    if (this.#link) return void (this.#link = undefined);
    this.#stopWaiting();
    user.done(this.desk.isEdited && this.#read(user).isPlayable ? this.desk.list : undefined);
  }

  get #strings(): EditorStrings {
    return {
      ...sharedStrings,
      ...copyStrings,
      ...listStrings,
      ...this.host.locale.of("lists"),
      ...this.host.strings,
    };
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #read(user: EditorUser): Reading {
    const { list } = this.desk;
    const game = this.#game ?? user.game;
    const old = this.#reading;
    if (old?.game === game && (old.list === list || (this.#timer && old.list.id === list.id))) return old;
    const preview = previewOf(game, list, this.#strings, user.board);
    const own = game === user.game ? preview : previewOf(user.game, list, this.#strings, user.board);
    const { detected, title } = readList(list.text, list.options);
    this.#message = undefined;
    return (this.#reading = { list, game, preview, detected, title, isPlayable: own.rows.length > 0 });
  }

  #type(box: HTMLTextAreaElement): void {
    this.#stopWaiting();
    if (box.value.length >= readAtOnceBelow)
      this.#timer = window.setTimeout(() => {
        this.#stopWaiting();
        this.host.requestUpdate();
      }, 300);
    if (this.#isAllSelected) this.desk.replaceText(box.value);
    else this.desk.edit({ text: box.value });
    this.#follow(box);
  }

  #follow({ selectionStart }: HTMLTextAreaElement): void {
    this.#cursor = selectionStart;
    this.host.requestUpdate();
  }

  #goToLine(line = 1): void {
    const box = this.host.shadowRoot!.querySelector("textarea")!;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.focus();
    box.scrollTop = (box.scrollHeight * (line - 3)) / lines.length;
  }

  async #share(user: EditorUser): Promise<void> {
    const { name, text, options } = this.desk.list;
    const address = await writeLink(this.host.localName, { name, text, options, settings: user.settings });
    if (address) this.#link = { address, isCopied: await copyText(address) };
    else this.#message = this.#strings.linkTooLong;
    this.host.requestUpdate();
  }

  async #pack({ game }: EditorUser, name: string): Promise<void> {
    try {
      const response = await fetch(`${this.host.packSrc!.replace(/\/?$/, "/")}${game}.html`);
      saveFile(`${name}.html`, packList(await response.text(), { ...this.desk.list, name }));
    } catch {
      this.#message = this.#strings.cannotLoad;
      this.host.requestUpdate();
    }
  }

  #preview(user: EditorUser, strings: EditorStrings): TemplateResult {
    const {
      game,
      preview: { head, rows, leftOut, diagnostics, puzzles },
    } = this.#read(user);
    const { list, problem, shelf } = this.desk;
    const puzzle = puzzles && user.drawPuzzle && puzzleAt(puzzles, list.text, this.#cursor);
    const notes: Diagnostic[] = [...(problem ? [problem] : []), ...(list.text.trim() ? diagnostics : [])];
    const show = (name: GameName): void => {
      this.#game = name;
      this.host.requestUpdate();
    };
    return html`<div class="reading">
      ${segments(strings.previewFor, game, Object.entries(gameNames) as [GameName, string][], show)}
      <div class="shown">
        <div class="rows" tabindex="0" role="group" aria-label=${strings.previewFor}>
          <table>
            <tr>
              ${head.map((name) => html`<th>${strings[name]}</th>`)}
            </tr>
            ${rows.slice(0, rowsShown).map(
              (cells) =>
                html`<tr>
                  ${cells.map((cell) => html`<td>${cell}</td>`)}
                </tr>`,
            )}
          </table>
        </div>
        ${game === "peril" && user.drawPuzzle ? html`<div class="preview">${puzzle ? user.drawPuzzle(puzzle) : nothing}</div>` : nothing}
      </div>
      <p role="status">
        <b
          >${leftOut === undefined ? strings.listSize(rows.length) : strings.listSummary(rows.length, leftOut)}</b
        >
        ${this.#message}
        ${shelf.notice.code ? html`<span class="problem">${strings.storageProblem(shelf.notice.code)}</span>` : nothing}
      </p>
      <ul class="notes">
        ${notes.map((note) => html`<li><button type="button" class=${note.severity === "error" ? "problem" : ""} @click=${() => this.#goToLine(note.line)}>${strings.diagnostic(note)}</button></li>`)}
      </ul>
    </div>`;
  }

  #buttons(user: EditorUser, title: string, strings: EditorStrings): Button[] {
    const { desk } = this;
    const { text, earlier } = desk.list;
    const disabled = !this.#read(user).isPlayable;
    const action = (
      name: "goOn" | "savePacked" | "save" | "saveText" | "print" | "copyLink",
      work: () => unknown,
    ): Button => ({
      name,
      label: strings[name],
      primary: name === "goOn",
      disabled: name === "saveText" ? !text : disabled,
      press: () => {
        this.#stopWaiting();
        this.#read(user);
        work();
        this.host.requestUpdate();
      },
    });
    return [
      action("goOn", () => user.done(desk.list, true)),
      { name: "fillFromFile", label: strings.fillFromFile, press: user.pickFiles },
      // A link to a file on this disk would open for nobody else.
      ...(location.protocol === "file:" ? [] : [action("copyLink", () => this.#share(user))]),
      action("save", () => {
        const result = puzzlesOf(desk.list, strings.myList, user.board);
        this.#message = result.ok
          ? saveAsPeril(desk.list, result, strings)
          : strings.diagnostic(result.diagnostics[0]!);
      }),
      action("saveText", () => saveFile(`${desk.list.name || title}.txt`, `\uFEFF${text}`)),
      ...(this.host.packSrc ? [action("savePacked", () => this.#pack(user, desk.list.name || title))] : []),
      action("print", () => {
        const { head, rows, puzzles } = this.#read(user).preview;
        printTables(this.host.shadowRoot!, puzzles?.puzzleset.title ?? (desk.list.name || title), [
          ["", ...head.map((name) => strings[name])],
          ...rows.map((cells, index) => [index + 1, ...cells]),
        ]);
      }),
      ...(earlier && earlier !== text
        ? [
            {
              name: "earlierText",
              label: strings.earlierText,
              press: () => {
                desk.edit({ text: earlier, earlier: text });
                this.host.requestUpdate();
              },
            },
          ]
        : []),
      closeButton(strings, () => this.close(user)),
    ];
  }

  render(user: EditorUser): TemplateResult {
    const strings = this.#strings;
    if (this.#link) {
      const { address, isCopied } = this.#link;
      const body = html`<p role="status">
          ${isCopied ? strings.copied : strings.copyByHand} ${strings.linkHelp}
        </p>
        <input
          part="input"
          readonly
          aria-label=${strings.copyLink}
          .value=${address}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        />
        ${qrCode(address, strings.qrCode)}`;
      return panel(strings.copyLink, body, [closeButton(strings, () => this.close(user))]);
    }
    const { detected, title = strings.myList } = this.#read(user);
    const boxOf = ({ target }: Event): HTMLTextAreaElement => target as HTMLTextAreaElement;
    const follow = (event: Event): void => this.#follow(boxOf(event));
    return html`<div class="backdrop">
      <div class="panel editor" part="panel" role="dialog" aria-label=${strings.editor}>
        <div class="panel-body">
          ${shelfBar(this.desk, title, strings)}
          ${user.help ? html`<p class="muted">${user.help}</p>` : nothing}
          <div class="sides">
            <textarea
              part="input"
              data-focus
              wrap="off"
              spellcheck="false"
              aria-label=${strings.editor}
              placeholder=${user.help ? "" : strings.editorPlaceholder}
              .value=${live(this.desk.list.text)}
              @beforeinput=${(event: Event) => (this.#isAllSelected = boxOf(event).selectionEnd - boxOf(event).selectionStart === boxOf(event).textLength)}
              @input=${(event: Event) => this.#type(boxOf(event))}
              @keydown=${typeTab}
              @keyup=${follow}
              @click=${follow}
              @select=${follow}
            ></textarea>
            ${this.#preview(user, strings)}
          </div>
          <div class="options">${guessFields(this.desk, detected, strings)} ${user.fields}</div>
        </div>
        <div class="row">${this.#buttons(user, title, strings).map(button)}</div>
      </div>
    </div>`;
  }
}
