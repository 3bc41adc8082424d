import { html, type ReactiveElement, type TemplateResult } from "lit";
import type { ListFile } from "word-peril-core";
import { readFile } from "word-peril-core/browser";

/** Files that are picked or dropped. */
export class FilesController {
  constructor(
    private readonly host: ReactiveElement,
    /** Returns the current handler for files, or undefined if none are accepted now. */
    private readonly taker: () => ((files: Promise<ListFile[]>) => unknown) | undefined,
  ) {
    const drag = (event: DragEvent): void => {
      const { dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // Also during a game, when the browser would otherwise leave the page to open the file.
      event.preventDefault();
      if (!taker()) dataTransfer.dropEffect = "none";
      else if (event.type === "drop") {
        host.focus();
        this.#open(dataTransfer.files);
      }
    };
    host.addEventListener("dragover", drag);
    host.addEventListener("drop", drag);
  }

  #open(files: FileList): void {
    if (files.length > 0) this.taker()?.(Promise.all(Array.from(files, readFile)));
  }

  pick(): void {
    this.host.shadowRoot!.querySelector<HTMLElement>(".list-picker")!.click();
  }

  /** The hidden field behind the browser's picker. */
  render(): TemplateResult {
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#open(input.files!);
      input.value = "";
    };
    return html`<input class="list-picker" type="file" multiple hidden @change=${picked} />`;
  }
}
