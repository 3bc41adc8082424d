import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { ListEntry } from "word-peril-core";
import type { EditorSnapshot, ListEditor } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { textOf } from "../locales/own-strings";
import { button } from "../stage/controls";
import { chordOf } from "../stage/key-events";
import type { StageElement } from "../stage/stage-element";
import { shrinkPicture } from "./shrink-picture";

const headings = {
  clue: "clue",
  text: "answer",
  question: "question",
  figure: "figure",
  date: "day",
} as const;
type Column = keyof typeof headings;

// Rows have one height, in pixels, so that only those in sight need be drawn.
export const rowHeight = 44;
const [rowsDrawn, rowsAbove] = [60, 10];
const blank: ListEntry = { clue: "", text: "" };

const cellOf = (row: ListEntry, column: Column): string =>
  column === "text" ? [row.text, ...(row.others ?? [])].join(" / ") : (row[column] ?? "");

function changeOf(row: ListEntry, column: Column, value: string): Partial<ListEntry> {
  if (column !== "text" || !row.others) return { [column]: value };
  const [text, ...others] = value.split(" / ");
  return { text, others };
}

const picturesAmong = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith("image/"));

/** The list's rows, to be typed in. There is always an empty one at the end. */
export class RowTable {
  /** The row that has the focus, or had it last. Only its controls are tab stops. */
  #current: number | undefined;
  #top = 0;
  #listId: string | undefined;
  #columns: Column[] = [];

  constructor(
    private readonly host: StageElement,
    private readonly editor: ListEditor,
    private readonly strings: () => EditorStrings,
    private readonly say: (text: string) => void,
  ) {}

  get currentRow(): ListEntry | undefined {
    const { rows } = this.editor.getSnapshot();
    return rows[this.#current ?? 0] ?? rows.at(-1);
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.host.shadowRoot!.querySelector(selector);
  }

  #goTo(row: number, column: Column = "text"): void {
    this.#current = Math.max(0, Math.min(row, this.editor.getSnapshot().rows.length));
    if (this.#current < this.#top || this.#current >= this.#top + rowsDrawn)
      this.#top = Math.max(0, this.#current - rowsAbove);
    this.host.requestUpdate();
    this.host.renderNow();
    this.#find(`[data-row="${this.#current}"] [name=${column}]`)?.focus();
  }

  #set(index: number, change: Partial<ListEntry>): void {
    void this.editor.send({ type: "setRow", index, change });
  }

  /** Adds pictures to this row and those after it. If any cannot be read, none is added. */
  async #addPictures(index: number, files: File[]): Promise<void> {
    const { id } = this.editor.getSnapshot().list;
    try {
      const pictures: string[] = [];
      for (const file of files) pictures.push(await shrinkPicture(file, this.strings()));
      if (this.editor.getSnapshot().list.id === id)
        pictures.forEach((picture, offset) => this.#set(index + offset, { picture }));
    } catch (error) {
      this.say((error as Error).message);
    }
  }

  #key(event: KeyboardEvent, index: number, column: Column): void {
    const { rows } = this.editor.getSnapshot();
    const action = {
      Enter: () => this.#goTo(index + 1, index + 1 === rows.length && rows[index]?.clue ? "clue" : column),
      ArrowDown: () => this.#goTo(index + 1, column),
      ArrowUp: () => this.#goTo(index - 1, column),
      "Ctrl+Z": () => this.editor.send({ type: "undo" }),
      "Ctrl+Shift+Z": () => this.editor.send({ type: "redo" }),
    }[chordOf(event)];
    if (!action || event.isComposing) return;
    event.preventDefault();
    action();
  }

  /** Several lines go through the import step, unless they fill empty cells of a column. The cells of one line fill the row from here. */
  #paste(event: ClipboardEvent, index: number, column: Column): void {
    const [text = "", pictures] = [
      event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, ""),
      picturesAmong(event.clipboardData),
    ];
    const [lines, { rows }] = [text.split(/\r?\n/), this.editor.getSnapshot()];
    const fitsEmptyCells = lines.every(
      (line, at) => !line.includes("\t") && rows[index + at] && !rows[index + at]![column],
    );
    // Check for text first, because a spreadsheet also puts a picture of its cells on the clipboard.
    if (lines.length > 1 && fitsEmptyCells)
      void this.editor.send({ type: "fillColumn", index, column, cells: lines });
    else if (/[\r\n]/.test(text)) void this.editor.send({ type: "startImport", text });
    else if (text.includes("\t")) {
      const cells = text.split("\t");
      const columns = this.#columns.slice(
        Math.min(this.#columns.indexOf(column), this.#columns.length - cells.length),
      );
      if (cells.length > this.#columns.length) void this.editor.send({ type: "startImport", text });
      else this.#set(index, Object.fromEntries(cells.map((cell, at) => [columns[at], cell])));
    } else if (!text && pictures.length > 0) void this.#addPictures(index, pictures);
    else return;
    event.preventDefault();
  }

  #row(
    { rows, problems, busy }: EditorSnapshot,
    index: number,
    current: number,
    strings: EditorStrings,
  ): TemplateResult {
    const [row = blank, tabIndex] = [rows[index], index === current ? 0 : -1];
    const problem = (row.text || row.clue || row.picture) && problems[index];
    const cell = (column: Column): TemplateResult =>
      html`<td>
        <input
          part="input"
          name=${column}
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          tabindex=${tabIndex}
          aria-label=${strings.inRow(strings[headings[column]], index + 1)}
          aria-describedby=${problem ? `problem-${index}` : nothing}
          placeholder=${column === "date" && index === current ? "yyyy-mm-dd" : nothing}
          ?data-focus=${column === "text" && index === rows.length && index === current}
          ?readonly=${busy}
          .value=${live(cellOf(row, column))}
          @input=${({ target }: Event) => this.#set(index, changeOf(row, column, (target as HTMLInputElement).value))}
          @keydown=${(event: KeyboardEvent) => this.#key(event, index, column)}
          @paste=${(event: ClipboardEvent) => this.#paste(event, index, column)}
        />
      </td>`;
    const drop = (event: DragEvent): void => {
      const pictures = picturesAmong(event.dataTransfer);
      if (pictures.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#addPictures(index, pictures);
    };
    const select = (): void => ((this.#current = index), this.host.requestUpdate());
    return html`<tr
      data-row=${index}
      aria-rowindex=${index + 2}
      ?data-current=${index === current}
      @focusin=${select}
      @drop=${drop}
    >
      ${this.#columns.map(cell)}
      <td>
        <button
          type="button"
          part="button"
          tabindex=${tabIndex}
          aria-label=${strings.inRow(strings.picture, index + 1)}
          @click=${() => (select(), this.#find(".picture-picker")!.click())}
        >
          ${row.picture?.startsWith("data:image/") ? html`<img src=${row.picture} alt="" />` : "+"}
        </button>
      </td>
      <td class="problem">
        <p id="problem-${index}" title=${problem ? textOf(strings, problem) : nothing}>
          ${problem ? textOf(strings, problem) : nothing}
        </p>
      </td>
    </tr>`;
  }

  #tools(
    { rows, list, canUndo, canRedo }: EditorSnapshot,
    index: number,
    strings: EditorStrings,
  ): TemplateResult {
    const { send } = this.editor;
    const tool = (
      name: "undo" | "redo" | "moveUp" | "moveDown" | "deleteRow" | "removePicture" | "importAgain",
      works: unknown,
      press: () => unknown,
    ): TemplateResult => button({ name, label: strings[name], disabled: !works, repeats: true, press });
    const move = (to: number): void => (
      void send({ type: "moveRow", index, to }),
      (this.#current = to),
      undefined
    );
    return html`<div class="row row-tools">
      ${tool("undo", canUndo, () => send({ type: "undo" }))}
      ${tool("redo", canRedo, () => send({ type: "redo" }))}
      ${tool("moveUp", index > 0 && rows[index], () => move(index - 1))}
      ${tool("moveDown", rows[index + 1], () => move(index + 1))}
      ${tool("deleteRow", rows[index], () => send({ type: "deleteRow", index }))}
      ${rows[index]?.picture ? tool("removePicture", true, () => this.#set(index, { picture: undefined })) : nothing}
      ${list.source || (list.text && !this.editor.getSnapshot().isTable) ? tool("importAgain", true, () => send({ type: "startImport" })) : nothing}
    </div>`;
  }

  /** `hasDates` shows the date column even if no row has a date. */
  render(hasDates: boolean): TemplateResult {
    const [snapshot, strings] = [this.editor.getSnapshot(), this.strings()];
    const { rows, list } = snapshot;
    if (list.id !== this.#listId)
      [this.#listId, this.#current, this.#top, this.#columns] = [list.id, undefined, 0, []];
    // Keep columns that are already shown, so that one does not vanish when its last cell is emptied.
    this.#columns = (Object.keys(headings) as Column[]).filter(
      (column) =>
        ["clue", "text", ...this.#columns].includes(column) ||
        (column === "date" && hasDates) ||
        rows.some((row) => row[column]),
    );
    const current = Math.min(this.#current ?? (rows.length > rowsAbove ? 0 : rows.length), rows.length);
    const top = Math.min(this.#top, Math.max(0, rows.length + 1 - rowsDrawn));
    const drawn = Array.from(
      { length: Math.min(rowsDrawn, rows.length + 1 - top) },
      (_, offset) => top + offset,
    );
    const scrolled = ({ target }: Event): void => {
      this.#top = Math.max(0, Math.floor((target as HTMLElement).scrollTop / rowHeight) - rowsAbove);
      this.host.requestUpdate();
    };
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      void this.#addPictures(current, [...input.files!]);
      input.value = "";
    };
    const heading = (column: Column): TemplateResult => {
      const name = strings[headings[column]];
      const sort = (): unknown => this.editor.send({ type: "sortRows", by: column as "text" });
      return html`<th scope="col" class="${column}-column">
        <button type="button" aria-label=${strings.sortBy(name)} @click=${sort}>${name} ↕</button>
      </th>`;
    };
    const space = `margin: ${top * rowHeight}px 0 ${(rows.length + 1 - top - drawn.length) * rowHeight}px`;
    return html`<div class="writing">
      <div
        class="entries"
        role="group"
        aria-label=${strings.editor}
        tabindex="-1"
        ?data-focus=${current < rows.length}
        @scroll=${scrolled}
      >
        <table aria-rowcount=${rows.length + 2} .style=${space}>
          <thead>
            <tr aria-rowindex="1">
              ${this.#columns.map(heading)}
              <th scope="col" class="picture-column">${strings.picture}</th>
              <th scope="col" class="remarks"><span class="spoken">${strings.remarks}</span></th>
            </tr>
          </thead>
          <tbody>
            ${repeat(
              drawn,
              (index) => index,
              (index) => this.#row(snapshot, index, current, strings),
            )}
          </tbody>
        </table>
      </div>
      ${this.#tools(snapshot, current, strings)}
      <input class="picture-picker" type="file" accept="image/*" multiple hidden @change=${picked} />
    </div>`;
  }
}
