import {
  html,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import {
  createSession,
  type Diagnostic,
  type GameView,
  type Puzzleset,
  type Rules,
  type Session,
} from "word-peril-core";
import { indexedDbStorage } from "../shared/indexed-db";
import { StageElement } from "../shared/stage-element";
import { theme } from "../shared/theme";
import type { Desk, PanelName } from "./desk";
import type { ListEditor } from "./editor/editor";
import { hostView } from "./host-view";
import { Keyboard } from "./keyboard";
import { pageSettings } from "./page-settings";
import { boardStyles } from "./parts/board";
import { letterStyles } from "./parts/letters";
import { scoreboardStyles } from "./parts/scoreboard";
import { SetLoader } from "./set-loader";
import { defaultStrings, type GameStrings } from "./strings";
import { layoutStyles } from "./styles";

/**
 * A live letter-guessing show on one screen.
 *
 * @tag word-peril-game
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @fires {CustomEvent<Diagnostic[]>} word-peril-error - A file, an attribute or the storage has failed. The detail is a list of diagnostics.
 */
export class WordPerilGame extends StageElement {
  static override styles: CSSResultGroup = [theme, layoutStyles, boardStyles, letterStyles, scoreboardStyles];
  static override properties: PropertyDeclarations = {
    src: {},
    players: {},
    minutes: {},
    puzzleset: { attribute: false },
    rules: { attribute: false },
    strings: { attribute: false },
  };

  /** The address of a puzzle file. The default is the built-in set. */
  declare src?: string;
  /** Fills the name fields: names with commas between them. */
  declare players?: string | readonly string[];
  /** The game's length; 0 turns the clock off. The default is 10. */
  declare minutes?: string | number;
  /** A set, as `loadPuzzleset` gives it. It wins over `src`. */
  declare puzzleset?: Puzzleset;
  /** Changes to the points or the board. */
  declare rules?: Partial<Rules>;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<GameStrings>;

  #link: { session: Session; loader: SetLoader } | undefined;
  #unsubscribe: (() => void) | undefined;
  #announced: GameView | undefined;
  #wasLoading = true;
  #mustReload = false;
  #panel: PanelName | undefined;
  #editor: ListEditor | undefined;
  readonly #keyboard = new Keyboard(
    () => this.#desk(),
    () => this.shadowRoot!,
    () => this.performUpdate(),
  );

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#keyboard.press(event));
    this.addEventListener("dragover", (event) => this.#acceptFiles(event));
    this.addEventListener("drop", (event) => this.#acceptFiles(event));
  }

  /** The session that the element shows, once it is in a page. */
  get session(): Session | undefined {
    if (!this.hasUpdated && this.isConnected && !this.#link) this.performUpdate();
    return this.#link?.session;
  }

  /** `viewGame` of the running game, if there is one. */
  get view(): GameView | undefined {
    return this.#link?.session.getSnapshot().view;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#editor?.stop();
    if (this.#link?.loader.abort()) this.#mustReload = true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.isConnected && this.#link) {
      this.#mustReload ||= changed.size > 0;
      return;
    }
    const hasChanged = (...names: string[]): boolean =>
      this.#mustReload || names.some((name) => changed.has(name));
    const isNew = !this.#link || changed.has("storage") || changed.has("storageKey");
    if (isNew) this.#openSession();
    const { session, loader } = this.#link!;
    this.#unsubscribe ??= session.subscribe(() => this.#sessionChanged());
    if (!isNew && hasChanged("players", "minutes", "rules")) {
      void session.send({
        type: "setDefaultSettings",
        settings: pageSettings(this, (problems) => this.#fail(problems)),
      });
    }
    // A file is read against the board, so new rules may let more of it in.
    if (isNew || hasChanged("src", "puzzleset", "rules")) void loader.loadDefault(this.puzzleset, this.src);
    this.#mustReload = false;
  }

  protected override render(): TemplateResult {
    const desk = this.#desk()!;
    const openFiles = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#openFiles([...input.files!]);
      input.value = "";
    };
    const content = html`${hostView(desk)}<input
        type="file"
        ?multiple=${desk.panel !== "editor"}
        hidden
        @change=${openFiles}
      />`;
    const place = desk.panel === "editor" && !desk.editor ? "fetching" : (desk.panel ?? desk.snapshot.screen);
    return this.renderStage(desk.strings.name, place, content);
  }

  protected override updated(): void {
    queueMicrotask(() => this.#keyboard.playHeldKeys());
  }

  #openSession(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#link?.loader.abort();
    this.#wasLoading = true;
    const session = createSession({
      ...pageSettings(this, (problems) => this.#fail(problems)),
      storage: this.storage ?? indexedDbStorage,
      storageKey: this.savedAs,
    });
    this.#link = {
      session,
      loader: new SetLoader(
        session,
        () => this.requestUpdate(),
        (problems) => this.#fail(problems),
      ),
    };
  }

  #sessionChanged(): void {
    const { view, screen } = this.#link!.session.getSnapshot();
    const before = this.#announced;
    const isResumed = this.#wasLoading;
    this.#announced = view;
    this.#wasLoading = screen === "loading";
    this.requestUpdate();
    if (!view || view === before) return;
    this.emit("word-peril-change", view);
    if (view.phase === "over" && !isResumed) this.emit("word-peril-end", view);
  }

  #fail(diagnostics: Diagnostic[]): void {
    this.emit("word-peril-error", diagnostics);
  }

  #openFiles(files: File[]): void {
    if (this.#panel !== "editor") void this.#link?.loader.openFiles(files);
    else if (files[0]) void this.#editor?.openFile(files[0]);
  }

  async #openEditor(loader: SetLoader): Promise<void> {
    try {
      if (!this.#editor) {
        const { ListEditor, editorStyles } = await import("./editor/editor");
        const root = this.shadowRoot!;
        const editor = new ListEditor(this.storage ?? indexedDbStorage, this.savedAs, root, () =>
          this.requestUpdate(),
        );
        await editor.ready;
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, editorStyles.styleSheet!];
        this.#editor ??= editor;
      }
      this.#editor.stop();
      const picked = loader.takePicked();
      if (picked) this.#editor.fill(picked);
    } catch (error) {
      this.#panel = undefined;
      loader.choose(undefined, [
        {
          severity: "error",
          code: "fetch-failed",
          message: `The list editor cannot be loaded: ${String(error)}`,
        },
      ]);
    }
    this.requestUpdate();
  }

  #acceptFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Also during a game, when the browser would otherwise leave the page to open the file.
    event.preventDefault();
    if (this.view) event.dataTransfer.dropEffect = "none";
    else if (event.type === "drop") {
      this.focus();
      this.#openFiles([...event.dataTransfer.files]);
    }
  }

  #desk(): Desk | undefined {
    if (!this.#link) return undefined;
    const { session, loader } = this.#link;
    const refocus = (): void =>
      this.shadowRoot!.querySelector<HTMLElement>(".stage")!.focus({ preventScroll: true });
    return {
      snapshot: session.getSnapshot(),
      strings: { ...defaultStrings, ...this.strings },
      loader,
      panel: this.#panel,
      editor: this.#editor,
      refocus,
      send: (command) => void session.send(command),
      pickFiles: () => this.shadowRoot!.querySelector<HTMLElement>("input[type=file]")!.click(),
      openPanel: (name) => {
        // Leaving a field first commits what was typed in it.
        refocus();
        this.#panel = name;
        if (name === "editor") void this.#openEditor(loader);
        this.requestUpdate();
      },
    };
  }
}
