import { html, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import {
  gameAnswer,
  gameLog,
  type GameView,
  type Puzzleset,
  type Rules,
  type Session,
} from "word-peril-core";
import { FilesController } from "../controllers/files";
import { toggleFullScreen } from "../controllers/full-screen";
import { KeysController } from "../controllers/keys";
import { SoundController } from "../controllers/sound";
import { TabSlotController } from "../controllers/tab-slot";
import { WakeLockController } from "../controllers/wake-lock";
import { chordOf, focusStage } from "../stage/key-events";
import { StageElement } from "../stage/stage-element";
import { theme } from "../stage/theme";
import { commandChords } from "./commands";
import { AudienceController } from "./controllers/audience";
import { EditorController } from "./controllers/editor";
import { ProjectorController } from "./controllers/projector";
import { PuzzlesController } from "./controllers/puzzles";
import { ShowController } from "./controllers/show";
import { hostKeyEffect } from "./keys";
import { panelOf } from "./panels/panels";
import { boardStyles } from "./parts/board";
import { finishStyles } from "./parts/finish";
import { letterStyles } from "./parts/letters";
import { scoreboardStyles } from "./parts/scoreboard";
import type { HostCommand, HostScene, PanelName } from "./scene";
import { audienceScreen } from "./screens/audience";
import { hostScreen } from "./screens/host";
import { defaultStrings, type GameStrings } from "./strings";
import { layoutStyles } from "./styles";
import { tuneFor } from "./tunes";

/**
 * A live letter-guessing show on one screen.
 *
 * @tag word-peril-game
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart board - The frame around the tiles.
 * @csspart tile - Every tile. Each is also an `unused-tile`, a `hidden-tile` or a `shown-tile`.
 * @csspart clue - The clue bar.
 * @csspart letters - The used-letter board.
 * @csspart letter - One of its letters. A used one is also a `used-letter`.
 * @csspart scoreboard - The row of players.
 * @csspart player - One player, who may also be the `current-player` or a `leader-player`.
 * @csspart name - A player's name.
 * @csspart score - A player's score.
 * @csspart title - The set's title.
 * @csspart clock - The time left.
 * @csspart solve-bar - The field for a typed solve.
 * @csspart answer - The answer, which shows only while a projector window is open.
 * @csspart report - What the loader said about a file.
 * @csspart winner - The result.
 */
export class WordPerilGame extends StageElement {
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    boardStyles,
    letterStyles,
    scoreboardStyles,
    finishStyles,
  ];
  static override properties: PropertyDeclarations = {
    src: {},
    players: {},
    minutes: {},
    audience: { type: Boolean },
    audienceSrc: { attribute: "audience-src" },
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
  /** Shows the game that is being hosted under `storage-key`, as a projector does. */
  declare audience?: boolean;
  /** A page of this site with an `audience` element, to open as the projector window. */
  declare audienceSrc?: string;
  /** A set, as `loadPuzzleset` gives it. It wins over `src`. */
  declare puzzleset?: Puzzleset;
  /** Changes to the points or the board. */
  declare rules?: Partial<Rules>;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<GameStrings>;

  #panel: PanelName | undefined;
  readonly #slot: TabSlotController = new TabSlotController(this, {
    name: () => (this.audience ? undefined : this.savedAs),
    saved: () => this.#show.session?.saved(),
    hasGame: (key) => this.#show.hasGame(key),
  });
  readonly #show: ShowController = new ShowController(this, this.#slot);
  readonly #puzzles = new PuzzlesController(this, () => this.#show.session);
  readonly #projector: ProjectorController = new ProjectorController(this, () => this.#slot.key);
  readonly #audience = new AudienceController(this, () =>
    this.audience ? this.getAttribute("audience") || this.savedAs : undefined,
  );
  readonly #editor = new EditorController(this);
  readonly #files = new FilesController(
    this,
    () => !this.audience && !this.view,
    (files) => this.#openFiles(files),
  );
  readonly #sound = new SoundController(this);

  constructor() {
    super();
    new WakeLockController(this, () => this.view !== undefined && this.view.phase !== "over");
    new KeysController(this, {
      chords: commandChords,
      isWaiting: () =>
        this.#show.session?.getSnapshot().busy || this.#puzzles.isReading || this.#place === "fetching",
      effectOf: (event, focus) => {
        const scene = this.#hostScene();
        if (scene) return hostKeyEffect(event, focus, scene);
        return chordOf(event) === "F" ? () => void toggleFullScreen(this) : undefined;
      },
    });
    this.addEventListener("word-peril-change", () => this.#sound.play(tuneFor(this.session!.getSnapshot())));
  }

  /** The session that the element shows, once it is in a page. An audience has none. */
  get session(): Session | undefined {
    if (!this.hasUpdated && this.isConnected) this.renderNow();
    return this.#show.session;
  }

  /** `viewGame` of the running game, if there is one. */
  get view(): GameView | undefined {
    return (this.#show.session?.getSnapshot() ?? this.#audience.snapshot)?.view;
  }

  get #place(): string {
    if (this.#panel === "editor" && !this.#editor.editor) return "fetching";
    return this.#panel ?? this.#show.session?.getSnapshot().screen ?? "audience";
  }

  #hostScene(): HostScene | undefined {
    const { session } = this.#show;
    if (!session) return undefined;
    const game = session.getGame();
    const projector = this.#projector.state;
    const snapshot = {
      ...session.getSnapshot(),
      panel: this.#panel,
      isLoading: this.#puzzles.isLoading,
      diagnostics: this.#puzzles.diagnostics,
      projector,
      answer: game && projector === "open" ? gameAnswer(game)?.text : undefined,
      log: game && this.#panel === "log" ? gameLog(game) : [],
      isElsewhere: this.#slot.isElsewhere,
      hasLeftBehind: this.#slot.hasLeftBehind,
    };
    return {
      snapshot,
      strings: { ...defaultStrings, ...this.strings },
      send: (command) => this.#send(command),
    };
  }

  #send(command: HostCommand): void {
    // Enter and Space must not press a button again. Leaving a field commits what was typed in it.
    const focus = this.shadowRoot!.activeElement;
    if (command.type === "openPanel" || focus?.matches(".screen button")) focusStage(focus);
    switch (command.type) {
      case "openPanel":
        this.#panel = command.panel;
        if (command.panel === "editor") void this.#openEditor();
        return this.requestUpdate();
      case "playList":
        this.#puzzles.choose(command.puzzleset, command.diagnostics);
        this.#send({ type: "showScreen", screen: "players" });
        return this.#send({ type: "openPanel" });
      case "pickFiles":
        return this.#files.pick();
      case "useDefaultSet":
        return this.#puzzles.useDefault();
      case "toggleFullScreen":
        return void toggleFullScreen(this);
      case "openProjector":
        return void this.#projector.open();
      case "openLeftBehind":
        return this.#slot.openLeftBehind();
      default:
        void this.#show.session?.send(command);
    }
  }

  #openFiles(files: File[]): void {
    if (this.#panel !== "editor") void this.#puzzles.openFiles(files);
    else if (files[0]) void this.#editor.editor?.openFile(files[0]);
  }

  async #openEditor(): Promise<void> {
    try {
      await this.#editor.open(this.#puzzles.takePicked());
    } catch (error) {
      const message = `The list editor cannot be loaded: ${String(error)}`;
      this.#panel = undefined;
      this.#puzzles.choose(undefined, [{ severity: "error", code: "fetch-failed", message }]);
    }
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const scene = this.#hostScene();
    const strings = scene?.strings ?? { ...defaultStrings, ...this.strings };
    const editor = this.#panel === "editor" ? this.#editor.editor : undefined;
    const content = scene
      ? html`${hostScreen(scene)}${editor?.render(scene) ?? panelOf(scene)}${this.#files.render(this.#panel !== "editor")}`
      : audienceScreen(this.#audience.snapshot, strings, () => void toggleFullScreen(this));
    return this.renderStage(strings.name, this.#place, content);
  }
}
