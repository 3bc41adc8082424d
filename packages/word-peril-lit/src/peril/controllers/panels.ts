import { html, nothing } from "lit";
import type { Session } from "word-peril-core";
import { OnDemand } from "../../controllers/on-demand";
import { closeButton, panel } from "../../stage/controls";
import type { StageElement } from "../../stage/stage-element";
import { commandButtons } from "../commands";
import type { Panels } from "../panels/panels";
import type { HostScene, PanelName, ResultsOutput, Scene } from "../scene";
import { EditorController } from "../../controllers/editor";

/** Knows which panel is open, and fetches the panels when the first is. */
export class PanelsController {
  name: PanelName | undefined;
  message: string | undefined;
  #panels: Panels | undefined;
  #isFetching = false;
  readonly #code;
  readonly #editor;

  constructor(
    private readonly host: StageElement,
    private readonly session: () => Session | undefined,
    private readonly listToEdit: () => Promise<string | undefined> | undefined,
  ) {
    this.#code = new OnDemand(host, () => import("../panels/panels"));
    this.#editor = new EditorController(host);
  }

  get editor(): EditorController["editor"] {
    return this.#editor.editor;
  }

  get place(): string | undefined {
    return this.name && this.#isFetching ? "fetching" : this.name;
  }

  open(name: PanelName | undefined, { strings }: Scene): void {
    this.name = name;
    this.host.requestUpdate();
    if (name && name !== "menu" && name !== "invite")
      void this.#use(strings.cannotLoad, (panels) =>
        name === "editor" ? this.#openEditor() : panels.prepare(name),
      );
  }

  /** Esc leaves the editor as its Close button does. */
  close(scene: HostScene): void {
    if (this.place === "editor") this.#panels!.closeEditor(scene);
    else this.open(undefined, scene);
  }

  async #openEditor(): Promise<void> {
    await this.#editor.open(await this.listToEdit());
  }

  output(to: ResultsOutput, scene: HostScene): void {
    void this.#use(scene.strings.cannotLoad, (panels) => panels.output(to, scene));
  }

  render(scene: HostScene): unknown {
    const { strings, send } = scene;
    const close = [closeButton(strings, () => send({ type: "openPanel" }))];
    if (this.name === "menu")
      return panel(strings.menu, html`<div class="menu">${commandButtons(scene, true)}</div>`, close);
    if (!this.name || this.name === "invite") return nothing;
    return this.#isFetching ? panel(strings.loading, nothing, close) : this.#panels?.render(scene);
  }

  async #use(failure: string, work: (panels: Panels) => Promise<void> | undefined): Promise<void> {
    this.#isFetching = true;
    try {
      const { Panels } = this.#code.module ?? (await this.#code.load());
      const waiting = work((this.#panels ??= new Panels(this.host, this.session, this)));
      if (waiting) await waiting;
    } catch {
      this.name = undefined;
      this.message = failure;
    }
    this.#isFetching = false;
    this.host.requestUpdate();
  }
}
