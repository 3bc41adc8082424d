import { html, nothing, type TemplateResult } from "lit";
import {
  languageCodes,
  loadPuzzleset,
  writePuzzleset,
  type Diagnostic,
  type Draft,
  type GameStorage,
  type LoadResult,
  type Puzzleset,
} from "word-peril-core";
import { DraftKeeper } from "../../lists/draft-keeper";
import { readFile, type Source } from "../../lists/read-bytes";
import { button, closeButton } from "../../stage/controls";
import { checkbox, field, fieldStyles, select } from "../../stage/fields";
import { StorageNotice } from "../../stage/storage-notice";
import { orderField } from "../panels/settings";
import { board, clueBar, shownTiles } from "../parts/board";
import type { HostScene, PanelScene } from "../scene";

import { printTables, saveFile } from "../../stage/output";
import { withLaterStrings } from "../later-strings";
import { puzzleAt, readDraft } from "./read-draft";
import { editorStyles } from "./styles";

// A longer list is read again only when the typing pauses.
const readAtOnceBelow = 50_000;

/** A text box beside what the loader makes of it. It has no rules of its own. */
export class ListEditor {
  #result: LoadResult | undefined;
  #cursor = 0;
  #problem: Diagnostic | undefined;
  readonly #notice = new StorageNotice(() => this.changed());
  #timer: number | undefined;
  readonly #store: DraftKeeper;
  readonly ready: Promise<unknown>;

  constructor(
    storage: GameStorage,
    name: string,
    private readonly root: ShadowRoot,
    private readonly changed: () => void,
  ) {
    this.#store = new DraftKeeper(storage, name, this.#notice, () => {
      this.stop();
      changed();
    });
    this.ready = this.#store.read();
  }

  get #draft(): Draft {
    return this.#store.draft!;
  }

  /** Forgets the last reading and any wait for the next. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#result = undefined;
  }

  fill(source: Source): void {
    const result: LoadResult =
      "failure" in source
        ? { ok: false, diagnostics: [source.failure] }
        : loadPuzzleset(source.bytes, { name: source.name });
    // A list with no playable puzzle is still text, and this is the place to mend it.
    if ("failure" in source || (!result.ok && result.diagnostics[0]!.code !== "no-puzzles")) {
      this.#problem = result.diagnostics[0];
      return this.changed();
    }
    const text = new TextDecoder(result.ok ? result.detected.encoding : undefined)
      .decode(source.bytes)
      .replace(/\r\n?/g, "\n");
    if (text === this.#draft.text) return;
    this.#cursor = 0;
    this.#edit({
      text,
      title: result.ok ? result.puzzleset.title : "",
      language: "",
      swapped: false,
      replaced: this.#draft.text || this.#draft.replaced,
    });
    this.#problem = result.diagnostics.find(({ code }) => code === "guessed-encoding");
  }

  #edit(change: Partial<Draft>, isTyping = false): void {
    this.#problem = undefined;
    this.#store.edit(change);
    const readAgain = (): void => {
      this.stop();
      this.changed();
    };
    clearTimeout(this.#timer);
    if (isTyping && this.#draft.text.length >= readAtOnceBelow)
      this.#timer = window.setTimeout(readAgain, 300);
    else readAgain();
  }

  #read({ snapshot, strings }: PanelScene): LoadResult {
    return (this.#result ??= readDraft(this.#draft, snapshot.settings.rules.board, strings.myList));
  }

  #use(scene: PanelScene, action: (set: Puzzleset) => void): void {
    this.stop();
    const result = this.#read(scene);
    try {
      if (result.ok) action(result.puzzleset);
    } catch (error) {
      this.#problem = { severity: "error", code: "failed", message: (error as Error).message };
    }
    this.changed();
  }

  #goToLine(line = 1): void {
    const box = this.root.querySelector("textarea")!;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.focus();
    box.scrollTop = (box.scrollHeight * (line - 3)) / lines.length;
  }

  #preview(scene: PanelScene): TemplateResult {
    const { strings, snapshot } = scene;
    const result = this.#read(scene);
    const isEmpty = !this.#draft.text.trim();
    const puzzle = result.ok ? puzzleAt(result, this.#draft.text, this.#cursor) : undefined;
    const tiles = puzzle && shownTiles(puzzle.text, snapshot.settings.rules.board, puzzle.language);
    const notes = [...(this.#problem ? [this.#problem] : []), ...(isEmpty ? [] : result.diagnostics)];
    return html`<div class="preview">
        ${tiles ? html`${board(tiles, strings, { whole: true })}${clueBar(puzzle.clue, strings)}` : nothing}
      </div>
      <p role="status">
        <b
          >${result.ok ? strings.listSummary(result.puzzleset.puzzles.length, result.omitted.length) : strings.listSummary(0, 0)}</b
        >
        ${this.#notice.code ? html`<span class="problem">${strings.storageProblem(this.#notice.code)}</span>` : nothing}
      </p>
      <ul class="notes">
        ${notes.map((note) => html`<li><button type="button" class=${note.severity === "error" ? "problem" : ""} @click=${() => this.#goToLine(note.line)}>${strings.diagnostic(note)}</button></li>`)}
      </ul>`;
  }

  #options(scene: PanelScene): TemplateResult {
    const { strings } = scene;
    const { title, language, swapped } = this.#draft;
    const result = this.#read(scene);
    const languages = languageCodes.map((code): [string, string] => [code, strings.languageName(code)]);
    return html`<div class="options">
      ${field(strings.title, html`<input part="input" .value=${title} placeholder=${result.ok ? result.puzzleset.title : ""} @input=${({ target }: Event) => this.#edit({ title: (target as HTMLInputElement).value }, true)} />`)}
      ${field(
        strings.language,
        select(language, [["", strings.automatic], ...languages], (language) => this.#edit({ language })),
      )}
      ${orderField(scene)}
      ${
        swapped || !result.ok || result.detected.clueColumn
          ? field(
              strings.swapColumns,
              checkbox(swapped, (swapped) => this.#edit({ swapped })),
            )
          : nothing
      }
    </div>`;
  }

  render(host: HostScene): TemplateResult {
    const scene = withLaterStrings(host);
    const { strings } = scene;
    const { text, replaced } = this.#draft;
    const disabled = !this.#read(scene).ok;
    const followCursor = ({ target }: Event): void => {
      this.#cursor = (target as HTMLTextAreaElement).selectionStart;
      if (this.#timer === undefined) this.changed();
    };
    const type = (event: Event): void => {
      this.#edit({ text: (event.target as HTMLTextAreaElement).value }, true);
      followCursor(event);
    };
    const play = (puzzleset: Puzzleset): void => {
      scene.send({ type: "playList", puzzleset, diagnostics: this.#read(scene).diagnostics });
    };
    const buttons = [
      { name: "goOn", label: strings.goOn, primary: true, disabled, press: () => this.#use(scene, play) },
      {
        name: "save",
        label: strings.save,
        disabled,
        press: () =>
          this.#use(scene, (set) => saveFile(`${set.title.toLowerCase()}.peril`, writePuzzleset(set))),
      },
      {
        name: "print",
        label: strings.print,
        disabled,
        press: () =>
          this.#use(scene, (set) =>
            printTables(this.root, set.title, [
              ["", strings.clue, strings.answer],
              ...set.puzzles.map(({ clue, text }, index) => [index + 1, clue, text]),
            ]),
          ),
      },
      { name: "fillFromFile", label: strings.fillFromFile, press: () => scene.send({ type: "pickFiles" }) },
      ...(replaced
        ? [
            {
              name: "earlierText",
              label: strings.earlierText,
              press: () => this.#edit({ text: replaced, replaced: text, title: "", swapped: false }),
            },
          ]
        : []),
      closeButton(strings, () => scene.send({ type: "openPanel" })),
    ];
    return html`<div class="backdrop">
      <div class="panel editor" part="panel" role="dialog" aria-label=${strings.editor}>
        <div class="sides">
          <textarea
            part="input"
            data-focus
            wrap="off"
            spellcheck="false"
            aria-label=${strings.editor}
            placeholder=${strings.editorPlaceholder}
            .value=${text}
            @input=${type}
            @keyup=${followCursor}
            @click=${followCursor}
            @select=${followCursor}
          ></textarea>
          <div class="reading">${this.#preview(scene)}</div>
        </div>
        ${this.#options(scene)}
        <div class="row">${buttons.map(button)}</div>
      </div>
    </div>`;
  }

  async openFile(file: File): Promise<void> {
    this.fill(await readFile(file));
  }
}

export async function openListEditor(
  storage: GameStorage,
  name: string,
  root: ShadowRoot,
  changed: () => void,
): Promise<ListEditor> {
  const editor = new ListEditor(storage, name, root, changed);
  await editor.ready;
  root.adoptedStyleSheets = [
    ...new Set([...root.adoptedStyleSheets, fieldStyles.styleSheet!, editorStyles.styleSheet!]),
  ];
  return editor;
}
