import { html, type ReactiveElement, type TemplateResult } from "lit";

/** Files that are picked or dropped. */
export class FilesController {
  constructor(
    private readonly host: ReactiveElement,
    isWanted: () => boolean,
    private readonly open: (files: File[]) => void,
  ) {
    const drag = (event: DragEvent): void => {
      const { dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // Also during a game, when the browser would otherwise leave the page to open the file.
      event.preventDefault();
      if (!isWanted()) dataTransfer.dropEffect = "none";
      else if (event.type === "drop") {
        host.focus();
        open([...dataTransfer.files]);
      }
    };
    host.addEventListener("dragover", drag);
    host.addEventListener("drop", drag);
  }

  pick(): void {
    this.host.shadowRoot!.querySelector<HTMLElement>("input[type=file]")!.click();
  }

  /** The hidden field behind the browser's picker. */
  render(): TemplateResult {
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.open([...input.files!]);
      input.value = "";
    };
    return html`<input type="file" multiple hidden @change=${picked} />`;
  }
}
