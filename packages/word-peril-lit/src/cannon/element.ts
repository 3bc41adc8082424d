import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Diagnostic } from "word-peril-core";
import type { GameView, Report, Rules, Session } from "word-peril-core/cannon";
import { EditorController } from "../controllers/editor";
import { FilesController } from "../controllers/files";
import { KeysController, type KeyEffect } from "../controllers/keys";
import { SoundController } from "../controllers/sound";
import { VisibleAreaController } from "../controllers/visible-area";
import type { EditorUser } from "../lists/editor/editor";
import { notice } from "../stage/controls";
import { emit, emitError, type GameEvents } from "../stage/events";
import { fieldStyles } from "../stage/fields";
import { chordOf } from "../stage/key-events";
import { copyText, printTables, saveCsv } from "../stage/output";
import { StageElement } from "../stage/stage-element";
import { theme } from "../stage/theme";
import { totalsStyles } from "../stage/totals";
import { reportTables } from "./game-over";
import { closedScreen, helpScreen, tick, welcomeScreen } from "./menus";
import { Round } from "./round";
import type { Scene, Screen } from "./scene";
import { ShowController } from "./show";
import { defaultStrings, type CannonStrings, type Strings } from "./strings";
import { styles } from "./styles";

/**
 * A typing game for children. Its theme is light unless `theme` is `dark`. Changes apply from the next game.
 *
 * @tag word-peril-cannon
 * @fires {CustomEvent<GameView>} word-peril-change - A word has come or gone, a shot was fired, or the phase has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The last life is lost, or a practice is won. The detail is the view, with the teacher's `report`.
 * @fires {CustomEvent} word-peril-exit - The player chose Exit.
 * @csspart field - The canvas.
 * @csspart lives - The hearts.
 * @csspart clock - The time played.
 * @csspart score - The score.
 * @csspart report - The teacher's report.
 * @csspart high-score - The high score.
 * @cssprop --word-peril-sky - The top of the sky.
 * @cssprop --word-peril-laser - The beam.
 */
export class WordPerilCannon extends StageElement<
  GameEvents<GameView & { report?: Report }> & { "word-peril-exit": CustomEvent<null> }
> {
  static override styles: CSSResultGroup = [theme, fieldStyles, totalsStyles, styles];
  static override properties: PropertyDeclarations = {
    mode: {},
    level: {},
    seed: {},
    src: {},
    aimAssist: { attribute: "aim-assist", type: Boolean },
    rules: { attribute: false },
    strings: { attribute: false },
  };

  /** The mode that is chosen at first. The default is `words`, or `own` when there is a `src`. */
  declare mode?: "words" | "maths" | "trivia" | "own";
  /** The level that is chosen at first, from 1 to 3. */
  declare level?: string | number;
  /** The same seed gives the same words. */
  declare seed?: string | number;
  /** The address of an own list. */
  declare src?: string;
  /** Ticks "Aim for me". On a device with no mouse it is ticked anyway. */
  declare aimAssist?: boolean;
  /** Changes to the level's lives and speeds. */
  declare rules?: Partial<Rules>;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<CannonStrings>;

  /** @internal */
  protected override isLightByDefault = true;
  #screen: Screen | "fetching" = "welcome";
  #round: Round | undefined;
  #failure: Diagnostic | undefined;
  #copied: Scene["copied"];
  readonly #sound = new SoundController(this);
  readonly #editor = new EditorController(this);
  readonly #files = new FilesController(
    this,
    () => this.#screen === "list",
    (files) => void this.#editor.editor!.addFiles(files),
  );
  readonly #show: ShowController = new ShowController(this, {
    strings: () => this.#strings,
    fail: (message) => this.#fail(message),
    stop: () => this.#go("welcome"),
    play: () => void this.#play(),
  });

  readonly #pauseIfAway = (): void => {
    if (document.hidden || !document.hasFocus() || !this.shadowRoot?.activeElement)
      this.#round?.send({ type: "pause" });
  };

  constructor() {
    super();
    new VisibleAreaController(this);
    this.addController({
      hostConnected: () => document.addEventListener("visibilitychange", this.#pauseIfAway),
      hostDisconnected: () => {
        this.#round?.stop();
        document.removeEventListener("visibilitychange", this.#pauseIfAway);
      },
    });
    new KeysController(this, {
      isWaiting: () => this.#screen === "fetching",
      effectOf: (event, focus) => this.#keyEffect(event, focus),
    });
    // Checked once the render is over: a change of screen also takes the focus away for a moment.
    this.addEventListener("focusout", () => queueMicrotask(this.#pauseIfAway));
  }

  /** The session that the element shows. */
  get session(): Session {
    if (!this.hasUpdated && this.isConnected) this.renderNow();
    return this.#show.session;
  }

  /** `viewGame` of the running game, or of the last one. */
  get view(): GameView | undefined {
    return this.#show.session.getSnapshot().view;
  }

  get #strings(): Strings {
    return { ...defaultStrings, ...this.locale.of("cannon"), ...this.strings };
  }

  #fail(message: string): void {
    this.#failure = { severity: "error", code: "invalid-setup", message };
    emitError(this, [this.#failure]);
    this.requestUpdate();
  }

  #go(screen: Screen | "fetching"): void {
    this.#round?.stop();
    this.#round = this.#copied = undefined;
    this.#screen = screen;
    this.requestUpdate();
  }

  async #edit(): Promise<void> {
    this.#go("fetching");
    try {
      await this.#show.ready();
      await this.#editor.open(this.#show.own.toEdit);
      this.#go("list");
    } catch {
      this.#go("welcome");
      this.#fail(this.#strings.cannotLoad);
    }
  }

  async #play(): Promise<void> {
    await this.#show.ready();
    const { session } = this.#show;
    const {
      choices: { mode },
      list,
    } = session.getSnapshot();
    if (mode === "own" && !list) return this.#edit();
    const fetching =
      mode === "words"
        ? import("word-peril-words/glossary").then(({ glossary }) => glossary)
        : mode === "trivia"
          ? import("word-peril-words/trivia").then(({ trivia }) => trivia)
          : undefined;
    const items = await fetching?.catch(() => undefined);
    if (fetching && !items) return this.#fail(this.#strings.cannotLoad);
    if (!this.isConnected) return;
    this.#go("welcome");
    const error = session.send({
      type: "start",
      items,
      seed: this.seed ?? undefined,
      rules: this.rules ?? undefined,
    });
    if (error) return this.#fail(error.message);
    this.#screen = "game";
    this.#failure = undefined;
    this.#round = new Round(this, session, this.#sound);
    this.renderNow();
    this.focus({ preventScroll: true });
  }

  async #output(to: Parameters<Scene["output"]>[0]): Promise<void> {
    const snapshot = this.session.getSnapshot();
    const strings = this.#strings;
    const [summary, items] = reportTables(snapshot, strings);
    const title = [strings.name, snapshot.choices.name].filter(Boolean).join(" - ");
    if (to === "printResults") return printTables(this.shadowRoot!, title, summary, items);
    if (to === "saveCsv") return saveCsv(title, [...summary, [], ...items]);
    // A cell that a spreadsheet would run as a formula stays text when it is pasted there.
    const text = [...summary, [], ...items]
      .map((cells) => cells.map((cell) => String(cell).replace(/^(?=[=+\-@])/, "'")).join("\t"))
      .join("\n");
    this.#copied = { text, isDone: await copyText(text) };
    this.requestUpdate();
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const key = chordOf(event);
    if (this.#screen === "list")
      return key === "Escape" ? () => this.#editor.editor!.close(this.#editorUser()) : undefined;
    if (key !== "Escape" && (key !== "Enter" || focus?.matches("button"))) return undefined;
    return () => {
      if (this.#round) this.#round.press(key);
      else if (this.#screen === "welcome" && key === "Enter") void this.#play();
      else if (key === "Escape" && this.#screen !== "closed") this.#go("welcome");
    };
  }

  #scene(): Scene {
    const { session, own } = this.#show;
    return {
      snapshot: session.getSnapshot(),
      strings: this.#strings,
      // What the reader assumed is for the teacher, who sees it in the editor.
      diagnostics: own.diagnostics.filter(({ code }) => !code.startsWith("assumed-")),
      lives: this.rules?.lives,
      copied: this.#copied,
      choose: (choices) => void session.send({ type: "choose", choices }),
      show: (screen) => (screen === "list" ? void this.#edit() : this.#go(screen)),
      play: () => void this.#play(),
      output: (to) => void this.#output(to),
      exit: () => {
        this.#go("closed");
        emit(this, "word-peril-exit");
      },
    };
  }

  #editorUser(): EditorUser {
    const scene = this.#scene();
    const { level, practice, aimAssist } = scene.snapshot.choices;
    return {
      game: "cannon",
      settings: { level, practice, aimAssist },
      fields: tick("practice", scene),
      help: scene.strings.listHelp,
      pickFiles: () => this.#files.pick(),
      done: (list, isToPlay) => {
        this.#go("welcome");
        if (list) void this.#show.useList(list).then(() => (isToPlay ? this.#play() : undefined));
      },
    };
  }

  protected override render(): TemplateResult {
    const scene = this.#scene();
    const { strings, snapshot } = scene;
    const screen = {
      welcome: welcomeScreen,
      fetching: () => html`<p class="card">${strings.loading}</p>`,
      help: helpScreen,
      closed: closedScreen,
      list: () => [this.#editor.editor!.render(this.#editorUser()), this.#files.render()],
      game: () => this.#round!.render(scene),
    }[this.#screen](scene);
    const problem = this.#failure
      ? strings.diagnostic(this.#failure)
      : snapshot.storageProblem && strings.storageProblem(snapshot.storageProblem);
    return this.renderStage(
      strings.name,
      this.#round?.place ?? this.#screen,
      html`${screen}${problem ? notice(problem) : nothing}`,
    );
  }

  protected override updated(): void {
    if (this.isConnected) this.#round?.rendered();
  }
}
