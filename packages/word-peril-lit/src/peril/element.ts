import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from "lit";
import {
  gameAnswer,
  type GameView,
  type Puzzleset,
  type Rules,
  type Session,
  type SessionCommand,
} from "word-peril-core";
import { FilesController } from "../controllers/files";
import { toggleFullScreen } from "../controllers/full-screen";
import { Inputs } from "../controllers/inputs";
import { KeysController } from "../controllers/keys";
import { OnDemand } from "../controllers/on-demand";
import { SoundController } from "../controllers/sound";
import { TabSlotController } from "../controllers/tab-slot";
import { WakeLockController } from "../controllers/wake-lock";
import type { GameEvents } from "../stage/events";
import { chordOf, focusStage } from "../stage/key-events";
import { StageElement } from "../stage/stage-element";
import { isTouchScreen } from "../stage/strings";
import type { AudienceController } from "./audience/audience";
import { commandChords, placeOf } from "./commands";
import { CountUpController } from "./controllers/count-up";
import { PanelsController } from "./controllers/panels";
import { ProjectorController } from "./controllers/projector";
import { PuzzlesController } from "./controllers/puzzles";
import { RoomController } from "./controllers/room";
import { SelfStartController } from "./controllers/self-start";
import { ShowController } from "./controllers/show";
import { VariantController } from "./controllers/variant";
import { hostKeyEffect } from "./keys";
import type { GameStrings } from "./later-strings";
import { nameFields } from "./names";
import type { PageVariant } from "./page-settings";
import type { HostCommand, HostScene, HostSnapshot, Scene } from "./scene";
import { hostScreen } from "./screens/host";
import { firstStrings, touchStrings, type FirstStrings } from "./strings";
import { perilStyles } from "./styles";
import { tuneFor } from "./tunes";

/**
 * A live letter-guessing show on one screen.
 *
 * @tag word-peril-game
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @slot logo - A site's logo, in place of the game's name on tiles.
 * @slot panel - The page's own controls, under the game's buttons.
 * @csspart board - The frame around the tiles.
 * @csspart tile - Every tile. Each is also an `unused-tile`, a `hidden-tile` or a `shown-tile`.
 * @csspart clue - The clue bar.
 * @csspart letters - The used-letter board.
 * @csspart letter - One of its letters. A used one is also a `used-letter`, and a `found-letter` or a `missed-letter`.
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
 * @csspart podium - Every place, at the end.
 * @csspart wheel - The wheel, while it turns.
 * @csspart wedge - What it stopped on.
 * @csspart winnings - A player's winnings in this round.
 * @csspart invitation - The room's code, address and QR code.
 * @csspart lives - Hangman's balloons.
 */
export class WordPerilGame extends StageElement<GameEvents<GameView>> {
  static override styles: CSSResultGroup = perilStyles;
  static override properties: PropertyDeclarations = {
    src: {},
    players: {},
    minutes: {},
    hostless: { type: Boolean },
    rounds: {},
    daily: { type: Boolean },
    variant: {},
    computer: {},
    server: {},
    playerSrc: { attribute: "player-src" },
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
  /** The players run the game themselves. With `players`, it starts by itself. */
  declare hostless?: boolean;
  /** The game ends after this many. The default is 5 in a hostless or daily game, and otherwise no limit. */
  declare rounds?: string | number;
  /** Everyone gets the same puzzles on a calendar day. */
  declare daily?: boolean;
  /** `wheel` or `hangman`, or as a property a `Variant`. */
  declare variant?: string | PageVariant;
  /** Adds a computer player of this level, from 1 to 3. */
  declare computer?: string | number;
  /** The address of a relay, such as `word-peril serve`. With it, phones can join. */
  declare server?: string;
  /** A page with a `<word-peril-player>`, which the invitation leads to. The default is `join`, on the server. */
  declare playerSrc?: string;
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

  #filling: { revision: number; letters: string | undefined } | undefined;
  readonly #heard = new Inputs();
  readonly #slot: TabSlotController = new TabSlotController(this, {
    name: () => (this.audience ? undefined : this.savedAs),
    saved: () => this.#show.session?.saved(),
    hasGame: (key) => this.#show.hasGame(key),
  });
  readonly #show: ShowController = new ShowController(this, this.#slot);
  readonly #puzzles = new PuzzlesController(
    this,
    () => this.#show.session,
    () => this.#strings,
  );
  readonly #projector: ProjectorController = new ProjectorController(
    this,
    () => this.#slot.key,
    () => this.#panels.name,
    () => this.#room.hosting?.invitation,
  );
  readonly #room: RoomController = new RoomController(this, () => this.#slot.key);
  #audience: AudienceController | undefined;
  readonly #audienceCode = new OnDemand(this, () => import("./audience/audience"));
  readonly #podium = new OnDemand(this, () => import("./parts/finish"));
  readonly #files = new FilesController(
    this,
    () => !this.audience && !this.hostless && !this.view,
    (files) => this.#openFiles(files),
  );
  readonly #sound = new SoundController(this);
  readonly #panels: PanelsController = new PanelsController(
    this,
    () => this.#show.session,
    () => this.#puzzles.listId,
  );
  readonly #variant = new VariantController(this, (tune) => this.audience || this.#sound.play(tune));
  readonly #selfStart = new SelfStartController(this, () =>
    this.#startsItself && !this.#puzzles.isLoading ? this.#show.session : undefined,
  );

  constructor() {
    super();
    // Vue gives a bare attribute as true only to a property that is a boolean already.
    this.hostless = this.daily = this.audience = false;
    new CountUpController(this);
    new WakeLockController(this, () => this.view !== undefined && this.view.phase !== "over");
    new KeysController(this, {
      chords: commandChords,
      isWaiting: () =>
        this.#show.session?.getSnapshot().busy ||
        this.#puzzles.isReading ||
        this.#panels.place === "fetching",
      // Enter, Enter, N.
      mayRepeat: (from) => from === "setup" && this.place === "players",
      effectOf: (event, focus, isAfterDeadKey) => {
        const scene = this.#hostScene();
        if (scene) return hostKeyEffect(event, focus, isAfterDeadKey, scene);
        return chordOf(event) === "F" ? () => void toggleFullScreen(this) : undefined;
      },
    });
  }

  /** Resolves once the current `src` or `puzzleset` is loaded, or has failed, and a saved game is back. */
  get ready(): Promise<void> {
    return this.#settle();
  }

  async #settle(): Promise<void> {
    const awaited = new Inputs();
    const work = (): unknown[] => [
      this.#show.session?.ready,
      this.#puzzles.loaded,
      this.#selfStart.done,
      this.locale.loaded,
    ];
    // Each of them can begin another, and so can the page.
    while (!(await this.updateComplete) || awaited.changedTo(...work())) await Promise.all(work());
  }

  /** Opens a room for phones, or gives the one that is open. Rejects without a `server` that answers. */
  async openRoom(): Promise<{ code: string; url: string }> {
    await this.ready;
    const hosting = await this.#room.ready;
    if (!hosting) throw new Error("openRoom needs the attribute server.");
    return hosting.open();
  }

  /** The session that the element shows, once it is in a page. An audience has none. */
  get session(): Session | undefined {
    if (!this.hasUpdated && this.isConnected) this.renderNow();
    return this.#show.session;
  }

  /** `viewGame` of the running game, if there is one. */
  get view(): GameView | undefined {
    return (this.#show.session?.getSnapshot() ?? this.#audience?.frame?.snapshot)?.view;
  }

  /** A file that failed is shown, and not passed over. */
  get #startsItself(): boolean {
    return Boolean(
      this.hostless && this.players?.length && this.#puzzles.diagnostics[0]?.severity !== "error",
    );
  }

  get #strings(): FirstStrings {
    return {
      ...firstStrings,
      ...this.locale.of("peril"),
      ...this.locale.of("player"),
      ...(isTouchScreen() && { ...touchStrings, ...this.locale.of("touch") }),
      ...this.strings,
    };
  }

  #hostScene(): HostScene | undefined {
    const { session } = this.#show;
    if (!session) return undefined;
    const now = session.getSnapshot();
    const game = session.getGame();
    const projector = this.#projector.state;
    const isStarting =
      this.#startsItself && !now.round && now.screen !== "results" && now.notice?.code !== "refused";
    const snapshot: HostSnapshot = {
      ...now,
      ...(isStarting && { screen: "loading", view: undefined }),
      panel: this.#panels.name,
      message: this.#panels.message,
      isLoading: this.#puzzles.isLoading,
      diagnostics: this.#puzzles.allDiagnostics,
      projector,
      answer:
        now.view?.round && projector === "open" && !now.settings.hostless
          ? gameAnswer(game!)?.text
          : undefined,
      hasServer: Boolean(this.server),
      isServerAway: Boolean(this.#room.hosting?.isAway),
      isElsewhere: this.#slot.isElsewhere,
      hasLeftBehind: this.#slot.hasLeftBehind,
      isForVisitors: Boolean(this.hostless),
      ownVariant: typeof this.variant === "object" ? this.variant?.name : undefined,
    };
    const filling = this.#filling?.revision === now.revision ? this.#filling.letters : undefined;
    const scene: HostScene = {
      snapshot,
      filling,
      strings: this.#strings,
      send: (command) => this.#send(command, scene),
    };
    return this.#dress(scene);
  }

  /** Adds what is fetched only for the games that need it. */
  #dress<S extends Scene>(scene: S): S {
    const { screen, view, revision } = scene.snapshot;
    const mayEnd = screen === "results" || view?.lastPuzzle;
    return this.#variant.dress({
      ...scene,
      podium: mayEnd ? this.#podium.want(revision)?.finish : undefined,
    });
  }

  #send(command: HostCommand, scene: HostScene): void {
    // Enter and Space must not press a button again. Leaving a field commits what was typed in it.
    const focus = this.shadowRoot!.activeElement;
    if (command.type === "openPanel" || command.type === "closePanel" || focus?.matches(".screen button"))
      focusStage(focus);
    if (this.#panels.name === "menu") this.#panels.name = undefined;
    this.#panels.message = undefined;
    this.requestUpdate();
    switch (command.type) {
      case "openPanel":
        // The panel says why, if this fails.
        if (command.panel === "invite") this.openRoom().catch(() => undefined);
        return this.#panels.open(command.panel, scene);
      case "output":
        return this.#panels.output(command.to, scene);
      case "fill":
        return void (this.#filling = { revision: scene.snapshot.revision, letters: command.letters });
      case "addNameField":
        scene.send({ type: "chooseSettings", settings: { players: [...nameFields(scene.snapshot), ""] } });
        this.renderNow();
        return this.shadowRoot!.querySelector<HTMLElement>(".names > :last-child input")?.focus();
      case "closePanel":
        return this.#panels.close(scene);
      case "useList":
        void this.#puzzles.useList(command.list, command.isToPlay);
        return scene.send({ type: "openPanel" });
      case "useSet":
        this.#puzzles.choose(command.puzzleset, []);
        return scene.send({ type: "openPanel" });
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
        void this.#show.session?.send(command as SessionCommand);
    }
  }

  #openFiles(files: File[]): void {
    if (this.#panels.name !== "editor") void this.#puzzles.openFiles(files);
    else void this.#panels.editor?.addFiles(files);
  }

  #renderAudience(): TemplateResult {
    const strings = this.#strings;
    const code = this.#audienceCode.want(this.audience);
    this.#audience ??=
      code &&
      new code.AudienceController(this, () =>
        this.audience ? this.getAttribute("audience") || this.savedAs : undefined,
      );
    return this.renderStage(
      strings.name,
      "audience",
      this.#audience?.render(strings, (scene) => this.#dress(scene)),
    );
  }

  protected override render(): TemplateResult {
    const scene = this.#hostScene();
    if (!scene) return this.#renderAudience();
    // By what shows, since a spin's result is kept back.
    if (this.#heard.changedTo(scene.snapshot.view)) this.#sound.play(tuneFor(scene.snapshot));
    return this.renderStage(scene.strings.name, this.#panels.place ?? placeOf(scene), [
      hostScreen(scene),
      scene.look?.overlay,
      this.#panels.render(scene),
      this.#panels.name === "invite" ? this.#room.hosting?.render(scene) : undefined,
      this.#files.render(),
    ]);
  }
}
