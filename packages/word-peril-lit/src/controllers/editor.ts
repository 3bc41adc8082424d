import type { ShelfList } from "word-peril-core";
import type { ListEditor } from "../lists/editor/editor";
import type { StageElement } from "../stage/stage-element";
import { OnDemand } from "./on-demand";

/** Fetches the list editor when it is first opened. */
export class EditorController {
  editor: ListEditor | undefined;
  readonly #code;

  constructor(private readonly host: StageElement) {
    this.#code = new OnDemand(host, () => import("../lists/editor/editor"));
  }

  async open(start?: string | ShelfList): Promise<void> {
    const { ListEditor } = await this.#code.load();
    const editor = this.editor ?? new ListEditor(this.host);
    await editor.open(start);
    this.editor = editor;
  }
}
