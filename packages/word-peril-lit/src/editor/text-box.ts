import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ListEditor } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { select } from "../stage/fields";
import { chordOf } from "../stage/key-events";
import type { StageElement } from "../stage/stage-element";

// A browser lays out all of a text box at each key, which takes 150 ms for 1 MB. So a long list shows in parts.
const linesInPart = 2000;

/** Tab starts a row's next cell. On an empty line, or with Shift, it leaves the box as usual. */
function typeTab(event: KeyboardEvent): void {
  const { value, selectionStart } = event.target as HTMLTextAreaElement;
  if (chordOf(event) !== "Tab" || /^\s?$/.test(value.charAt(selectionStart - 1).replace(" ", "x"))) return;
  event.preventDefault();
  // The one way to type that keeps the box's own undo.
  document.execCommand("insertText", false, "\t");
}

function partStarts(text: string): number[] {
  const starts = [0];
  for (
    let line = 1, at = text.indexOf("\n");
    at >= 0 && at + 1 < text.length;
    line++, at = text.indexOf("\n", at + 1)
  )
    if (line % linesInPart === 0) starts.push(at + 1);
  return starts;
}

/** The list's text, to be typed in. */
export class TextBox {
  /** The part that shows, with the counts of characters before and after it. */
  #shown = { text: "", starts: [0], part: 0, before: 0, after: 0 };

  constructor(
    private readonly host: StageElement,
    private readonly editor: ListEditor,
  ) {}

  #show(part: number): void {
    const { text } = this.editor.getSnapshot().list;
    const starts = partStarts(text);
    const next = starts[part + 1];
    this.#shown = { text, starts, part, before: starts[part] ?? 0, after: next ? text.length - next + 1 : 0 };
  }

  goToLine(line = 1): void {
    this.#show(Math.floor((line - 1) / linesInPart));
    this.host.requestUpdate();
    this.host.renderNow();
    const box = this.host.shadowRoot!.querySelector("textarea")!;
    const [lines, index] = [box.value.split("\n"), (line - 1) % linesInPart];
    const start = lines.slice(0, index).reduce((length, each) => length + each.length + 1, 0);
    box.setSelectionRange(start, start + (lines[index]?.length ?? 0));
    box.focus();
    box.scrollTop = (box.scrollHeight * (index - 2)) / lines.length;
  }

  readonly #follow = ({ target, type }: Event): void => {
    const { value, selectionStart } = target as HTMLTextAreaElement;
    const { text: old, before, after } = this.#shown;
    if (type === "input") {
      const text = old.slice(0, before) + value + old.slice(old.length - after);
      // After a long paste the parts are made anew.
      if (partStarts(value).length < 3) this.#shown.text = text;
      void this.editor.send({ type: "edit", text });
    }
    void this.editor.send({ type: "moveCursor", to: before + selectionStart });
  };

  render(strings: EditorStrings, placeholder: string): TemplateResult {
    const { list, busy } = this.editor.getSnapshot();
    if (list.text !== this.#shown.text) this.#show(0);
    const { text, starts, part, before, after } = this.#shown;
    const parts = starts.map((_, index): [string, string] => [
      `${index}`,
      `${index * linesInPart + 1}–${(index + 1) * linesInPart}`,
    ]);
    const choose = (index: string): void => this.goToLine(Number(index) * linesInPart + 1);
    return html`<div class="writing">
      ${parts.length > 1 ? select(`${part}`, parts, choose, strings.linesShown) : nothing}
      <textarea
        part="input"
        data-focus
        wrap="off"
        spellcheck="false"
        ?readonly=${busy}
        aria-label=${strings.editor}
        placeholder=${placeholder}
        .value=${live(text.slice(before, text.length - after))}
        @input=${this.#follow}
        @keydown=${typeTab}
        @keyup=${this.#follow}
        @click=${this.#follow}
        @select=${this.#follow}
      ></textarea>
    </div>`;
  }
}
