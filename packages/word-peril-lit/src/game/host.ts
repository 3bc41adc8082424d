import { html, type PropertyValues, type TemplateResult } from "lit";
import { createSession, type Diagnostic, type GameView, type Session } from "word-peril-core";
import { indexedDbStorage } from "../shared/indexed-db";
import { Speaker } from "../shared/sound";
import { emit, reportStorageErrors } from "../shared/events";
import { TabSlot } from "../shared/tab-slot";
import type { Desk, PanelName } from "./desk";
import { toggleFullScreen } from "./display";
import type { ListEditor } from "./editor/editor";
import type { WordPerilGame } from "./element";
import { hostView } from "./host-view";
import { Keyboard } from "./keyboard";
import { pageSettings } from "./page-settings";
import { openProjectorWindow, ProjectorFeed } from "./projector";
import type { Role } from "./role";
import { SetLoader } from "./set-loader";
import { defaultStrings } from "./strings";
import { tuneFor } from "./tunes";

/** Joins a session to the page: its properties and events, the keyboard, files, sound and the projector. */
export class Host implements Role {
  readonly session: Session;
  readonly #slot: TabSlot;
  readonly #loader: SetLoader;
  readonly #keyboard: Keyboard;
  readonly #speaker = new Speaker();
  #feed: ProjectorFeed | undefined;
  #editor: ListEditor | undefined;
  #panel: PanelName | undefined;
  #unsubscribe: (() => void) | undefined;
  #announced: GameView | undefined;
  #wasLoading = true;
  #needsSet = true;
  #isPopUpBlocked = false;

  readonly #render = (): void => this.element.requestUpdate();
  readonly #fail = (diagnostics: Diagnostic[]): void => emit(this.element, "word-peril-error", diagnostics);

  constructor(
    private readonly element: WordPerilGame,
    private readonly name: string,
    renderNow: () => void,
  ) {
    this.#slot = new TabSlot(name);
    this.session = createSession({
      ...pageSettings(element, this.#fail),
      storage: element.storage ?? indexedDbStorage,
      storageKey: this.#slot.key,
      onError: reportStorageErrors(element),
    });
    this.#loader = new SetLoader(this.session, this.#render, this.#fail);
    this.#keyboard = new Keyboard(() => this.#desk(), element.shadowRoot!, renderNow);
  }

  get view(): GameView | undefined {
    return this.session.getSnapshot().view;
  }

  get place(): string {
    return this.#panel === "editor" && !this.#editor
      ? "fetching"
      : (this.#panel ?? this.session.getSnapshot().screen);
  }

  connect(changed: PropertyValues): void {
    const { element, session } = this;
    const hasChanged = (...names: string[]): boolean => names.some((name) => changed.has(name));
    if (!this.#unsubscribe) {
      this.#unsubscribe = session.subscribe(() => this.#sessionChanged());
      this.#slot.hold();
      void this.#slot.key.then((key) => {
        if (this.#unsubscribe) this.#feed ??= new ProjectorFeed(key, session.getSnapshot, this.#render);
      });
    }
    if (hasChanged("players", "minutes", "rules"))
      void session.send({ type: "setDefaultSettings", settings: pageSettings(element, this.#fail) });
    // A file is read against the board, so new rules may let more of it in.
    if (this.#needsSet || hasChanged("src", "puzzleset", "rules"))
      void this.#loader.loadDefault(element.puzzleset, element.src);
    this.#needsSet = false;
    queueMicrotask(() => this.#keyboard.playHeldKeys());
  }

  disconnect(): void {
    this.#unsubscribe?.();
    this.#feed?.close();
    this.#unsubscribe = this.#feed = undefined;
    this.#needsSet ||= this.#loader.download.abort();
    this.#editor?.stop();
    this.#speaker.close();
    void this.#slot.release(this.session.saved());
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent) return this.#keyboard.press(event);
    const { dataTransfer } = event as DragEvent;
    if (!dataTransfer?.types.includes("Files")) return;
    // Also during a game, when the browser would otherwise leave the page to open the file.
    event.preventDefault();
    if (this.view) dataTransfer.dropEffect = "none";
    else if (event.type === "drop") {
      this.element.focus();
      this.#openFiles([...dataTransfer.files]);
    }
  }

  render(): TemplateResult {
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#openFiles([...input.files!]);
      input.value = "";
    };
    return html`${hostView(this.#desk())}<input
        type="file"
        ?multiple=${this.#panel !== "editor"}
        hidden
        @change=${picked}
      />`;
  }

  #sessionChanged(): void {
    const { view, screen, notice, settings } = this.session.getSnapshot();
    const isChange = view && view !== this.#announced;
    const isResumed = this.#wasLoading;
    this.#announced = view;
    this.#wasLoading = screen === "loading";
    this.#feed?.send();
    this.#render();
    if (!isChange) return;
    const tune = settings.sound && !notice && tuneFor(view);
    if (tune) this.#speaker.play(tune);
    emit(this.element, "word-peril-change", view);
    if (view.phase === "over" && !isResumed) emit(this.element, "word-peril-end", view);
  }

  #openFiles(files: File[]): void {
    if (this.#panel !== "editor") void this.#loader.openFiles(files);
    else if (files[0]) void this.#editor?.openFile(files[0]);
  }

  async #openEditor(): Promise<void> {
    try {
      if (!this.#editor) {
        const { openListEditor } = await import("./editor/editor");
        const editor = await openListEditor(
          this.element.storage ?? indexedDbStorage,
          this.name,
          this.element.shadowRoot!,
          this.#render,
        );
        this.#editor ??= editor;
      }
      this.#editor.stop();
      const picked = this.#loader.takePicked();
      if (picked) this.#editor.fill(picked);
    } catch (error) {
      this.#panel = undefined;
      this.#loader.choose(undefined, [
        {
          severity: "error",
          code: "fetch-failed",
          message: `The list editor cannot be loaded: ${String(error)}`,
        },
      ]);
    }
    this.#render();
  }

  async #openProjector(src: string): Promise<void> {
    this.#isPopUpBlocked = !openProjectorWindow(src, await this.#slot.key);
    this.#render();
  }

  #desk(): Desk {
    const { element, session } = this;
    const { audienceSrc } = element;
    const snapshot = session.getSnapshot();
    const strings = { ...defaultStrings, ...element.strings };
    const find = (selector: string): HTMLElement => element.shadowRoot!.querySelector(selector)!;
    const refocus = (): void => find(".stage").focus({ preventScroll: true });
    const isWatched = this.#feed?.isWatched ?? false;
    const notices = [
      snapshot.storageProblem && strings.storageProblem(snapshot.storageProblem),
      this.#slot.isElsewhere && snapshot.screen === "setup" && strings.otherTab,
      this.#isPopUpBlocked && !isWatched && strings.popUpBlocked,
    ];
    return {
      snapshot,
      strings,
      notices: notices.filter((notice) => typeof notice === "string"),
      game: session.getGame(),
      isWatched,
      loader: this.#loader,
      panel: this.#panel,
      editor: this.#editor,
      refocus,
      send: (command) => void session.send(command),
      pickFiles: () => find("input[type=file]").click(),
      toggleFullScreen: () => void toggleFullScreen(element),
      openProjector: audienceSrc ? () => void this.#openProjector(audienceSrc) : undefined,
      openPanel: (name) => {
        // Leaving a field first commits what was typed in it.
        refocus();
        this.#panel = name;
        if (name === "editor") void this.#openEditor();
        this.#render();
      },
    };
  }
}
