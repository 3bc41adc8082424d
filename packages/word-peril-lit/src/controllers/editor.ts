import { Task, TaskStatus } from "@lit/task";
import type { EditorOptions } from "word-peril-core/editor";
import type { EditorView } from "../editor/editor";
import type { EditorUser } from "../editor/user";
import type { StageElement } from "../stage/stage-element";
import { FilesController } from "./files";
import type { KeyEffect } from "./keys";
import { adoptStyles } from "./lazy-code";

/** Fetches the list editor when it is opened, and hands its list to the game when it is closed. */
export class EditorController {
  readonly files: FilesController;
  #view: EditorView | undefined;
  #isClosing = false;
  readonly #task;

  /** `takeFiles` is for files that come while the editor is closed. */
  constructor(
    private readonly host: StageElement,
    user: () => EditorUser,
    takeFiles?: ConstructorParameters<typeof FilesController>[1],
  ) {
    this.files = new FilesController(host, () => this.#view?.addFiles ?? takeFiles?.());
    this.#task = new Task(host, {
      autoRun: false,
      task: async ([start, isToShare]: [EditorOptions["start"], boolean]) => {
        const { EditorView } = adoptStyles(host, await import("../editor/editor"));
        this.#view = await EditorView.open(host, user, start, {
          pickFiles: () => this.files.pick(),
          leave: (work) => this.#leave(work),
        });
        if (isToShare) this.#view.share();
      },
    });
    const listener = { handleEvent: ({ type }: Event) => this.#view?.setAway(type !== "focus") };
    const types = ["focus", "blur", "pagehide"];
    host.addController({
      hostConnected: () => types.forEach((type) => addEventListener(type, listener)),
      hostDisconnected: () => types.forEach((type) => removeEventListener(type, listener)),
    });
  }

  /** True while the editor loads or closes, when key presses should wait for the next screen. */
  get isBusy(): boolean {
    return this.#task.status === TaskStatus.PENDING || this.#isClosing;
  }

  get hasFailed(): boolean {
    return this.#task.status === TaskStatus.ERROR;
  }

  get place(): string | undefined {
    return this.#view?.place;
  }

  open(start: EditorOptions["start"], isToShare = false): void {
    if (!this.isBusy) void this.#task.run([start, isToShare]);
  }

  /** Esc leaves the editor as its Close button does. */
  keyEffect(chord: string): KeyEffect {
    return chord === "Escape" ? this.#view?.close : undefined;
  }

  render(): unknown {
    return [this.#view?.render(), this.files.render()];
  }

  async #leave(work: Promise<unknown>): Promise<void> {
    this.#isClosing = true;
    await work;
    this.#view = undefined;
    this.#isClosing = false;
    this.host.requestUpdate();
  }
}
