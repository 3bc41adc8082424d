import type { ReactiveController } from "lit";
import { Inputs } from "../../controllers/inputs";
import type { Source } from "../../lists/read-bytes";
import { indexedDbStorage } from "../../stage/indexed-db";
import type { StageElement } from "../../stage/stage-element";
import type { ListEditor } from "./editor";

/** Fetches the list editor when it is first opened. */
export class EditorController implements ReactiveController {
  editor: ListEditor | undefined;
  readonly #inputs = new Inputs();

  constructor(private readonly host: StageElement) {
    host.addController(this);
    this.hostUpdate();
  }

  hostUpdate(): void {
    if (this.#inputs.changedTo(this.host.storage, this.host.storageKey)) this.editor = undefined;
  }

  hostDisconnected(): void {
    this.editor?.stop();
  }

  async open(picked: Source | undefined): Promise<void> {
    const { host } = this;
    if (!this.editor) {
      const { openListEditor } = await import("./editor");
      const storage = host.storage ?? indexedDbStorage;
      const editor = await openListEditor(storage, host.savedAs, host.shadowRoot!, () =>
        host.requestUpdate(),
      );
      this.editor ??= editor;
    }
    this.editor.stop();
    if (picked) this.editor.fill(picked);
  }
}
