import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from "lit";
import {
  availableCommands,
  controlsFor,
  gameAnswer,
  type GameView,
  offeredCommands,
  type Puzzleset,
  type Rules,
  type Session,
  type SessionCommand,
  type SessionSnapshot,
  turnOf,
} from "word-peril-core";
import { DialogController } from "../../controllers/dialogs";
import { EditorController } from "../../controllers/editor";
import { toggleFullScreen } from "../../controllers/full-screen";
import { KeysController } from "../../controllers/keys";
import { lazyCode } from "../../controllers/lazy-code";
import { SoundController } from "../../controllers/sound";
import { WakeLockController } from "../../controllers/wake-lock";
import type { GameStrings, PerilStrings, RoomNotices } from "../../locales/en";
import type { ShowEvents } from "../../stage/events";
import { fieldStyles } from "../../stage/fields";
import { chordOf, focusStage } from "../../stage/key-events";
import { type Button, button, panel } from "../../stage/controls";
import { StageElement } from "../../stage/stage-element";
import { isTouchScreen } from "../../stage/media";
import { CountUpController } from "../scoreboard/count-up";
import { announce } from "./announce";
import { Audience } from "./audience";
import { commandButtons, commandChords, placeOf } from "./commands";
import { CountdownController } from "./countdown";
import type { DialogContent } from "./dialogs/dialogs";
import { editorUser } from "./editor-user";
import { hostKeyEffect } from "./keys";
import { OwnSession } from "./own-session";
import type { PageVariant } from "./named-variants";
import { PictureController } from "./pictures";
import { ProjectorController, projectorKey } from "./projector";
import type { EndedGame, ResultsOutput } from "./ended-game";
import { LookController } from "./look";
import { RoomController } from "./room/controller";
import {
  type DialogName,
  type HostScene,
  nameFields,
  type Place,
  type Scene,
  type ShowSession,
} from "./scene";
import { hostScreen } from "./screens/host";
import { setupStyles } from "./screens/setup";
import { perilStyles } from "./styles";
import { perilText } from "./text";
import { soundOf, tunes } from "./tunes";
import { TypingController } from "./typing";

/**
 * A live letter-guessing show on one screen.
 *
 * @tag word-peril-game
 * @fires {CustomEvent<GameView>} word-peril-start - A person has made the game's first move. The detail is the view.
 * @fires {CustomEvent<{ events: EventSummary[] }>} word-peril-move - A step was played. The detail has its `events`. Undo, redo and a game that resumes fire none.
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view, which has no `last` when a game resumes.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @slot logo - A site's logo, in place of the game's name on tiles, and in the top bar during a game.
 * @slot panel - The page's own controls, under the game's buttons.
 * @csspart board - The frame around the tiles.
 * @csspart tile - Every tile. Each is also an `unused-tile`, a `hidden-tile` or a `shown-tile`.
 * @csspart clue - The clue bar.
 * @csspart picture - A puzzle's picture.
 * @csspart letters - The used-letter board.
 * @csspart letter - One of its letters. A used one is also a `used-letter`, and a `found-letter` or a `missed-letter`.
 * @csspart scoreboard - The row of players.
 * @csspart player - One player, who may also be the `current-player`, a `leader-player` or an `out-player`.
 * @csspart name - A player's name.
 * @csspart score - A player's score.
 * @csspart title - The set's title.
 * @csspart clock - The time left.
 * @csspart paused - Says that play waits.
 * @csspart solve-bar - The field for a typed solve.
 * @csspart answer - The answer, which shows only while a projector window is open.
 * @csspart report - What the loader said about a file.
 * @csspart winner - The result.
 * @csspart podium - Every place, at the end.
 * @csspart wheel - The wheel, while it turns.
 * @csspart wedge - What it stopped on.
 * @csspart winnings - A player's winnings in this round.
 * @csspart invitation - The room's code, address and QR code.
 * @csspart countdown - The seconds that are left for a move.
 * @csspart round-title - The kind of round.
 * @csspart banner - Announces a round of the programme.
 * @csspart lobby - The names of those who have joined a race.
 * @csspart result - The card that ends one visitor's game.
 * @csspart streak - The days solved in a row.
 * @csspart game-card - A game to choose at set-up.
 * @csspart lives - Hangman's balloons.
 */
export class WordPerilGame extends StageElement<ShowEvents> {
  static override styles: CSSResultGroup = [perilStyles, fieldStyles, setupStyles];
  static override properties: PropertyDeclarations = {
    src: {},
    players: {},
    minutes: {},
    turnSeconds: { attribute: "turn-seconds" },
    hostless: { type: Boolean },
    rounds: {},
    locked: { type: Boolean },
    daily: { type: Boolean },
    date: {},
    variant: {},
    computer: {},
    server: {},
    online: { type: Boolean },
    playerSrc: { attribute: "player-src" },
    audience: { type: Boolean },
    audienceSrc: { attribute: "audience-src" },
    puzzleset: { attribute: false },
    rules: { attribute: false },
    strings: { attribute: false },
    sounds: { attribute: false },
    session: { attribute: false, noAccessor: true },
  };

  /** The address of a puzzle file, in which `{date}` stands for the day. The default is a list inside the tag, or else the built-in set. */
  declare src?: string;
  /** Fills the name fields: names with commas between them. */
  declare players?: string | readonly string[];
  /** The game's length; 0 turns the clock off. The default is 10. */
  declare minutes?: string | number;
  /** The turn passes when this runs out. The default is 0, for no limit. */
  declare turnSeconds?: string | number;
  /** The players run the game themselves. With `players`, it starts by itself. */
  declare hostless?: boolean;
  /** Nobody at the screen can choose another list or other settings, but for the names and the sound. */
  declare locked?: boolean;
  /** The game ends after this many. The default is 5 in a hostless or daily game, and otherwise no limit. */
  declare rounds?: string | number;
  /** Everyone gets the same puzzles on a calendar day. */
  declare daily?: boolean;
  /** With `daily`, opens this past day, written as 2027-01-31. */
  declare date?: string;
  /** `wheel`, `hangman`, `toss-up`, `programme` or `race`, or as a property any `Variant` of your own. */
  declare variant?: string | PageVariant;
  /** Adds a computer player of this level, from 1 to 3. */
  declare computer?: string | number;
  /** The address of a relay, such as `word-peril serve`. With it, phones can join. */
  declare server?: string;
  /** The `server` runs games, so set-up offers Play online. */
  declare online?: boolean;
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
  /** The address of a sound file, by the name of a sound or the type of a variant's move. An empty one is silence. */
  declare sounds?: Record<string, string>;

  /** A status message for the host, such as "Copied". It shows until the game's revision changes. */
  #message: { revision?: number; text?: string } = {};
  #toCopy = "";
  #deletions = 0;
  #isHolding = false;
  #needsDialogs = false;
  #place: Place = "onScreen";
  readonly #show: OwnSession = new OwnSession(
    this,
    () => this.#strings,
    (now, before) => this.#changed(now, before),
  );
  readonly #sessions = this.#show.sessions;
  readonly #dialogs = new DialogController<DialogName>(this, () => this.#holdForDialog());
  // The dialogs' code is also fetched after the first round, in case the network fails later.
  readonly #dialogCode = lazyCode(
    this,
    () =>
      (this.#needsDialogs ||= Boolean(
        this.#dialogs.name ??
        this.#sessions.snapshot?.view?.lastPuzzle ??
        this.#sessions.snapshot?.view?.outcomes,
      )),
    () => import("./dialogs/dialogs"),
  );
  readonly #content: Task<readonly unknown[], DialogContent & { name?: DialogName }> = new Task(this, {
    args: () => [this.#dialogs.name, this.#deletions, this.#dialogCode.value, this.#snapshot?.plan?.rounds],
    task: async () => {
      const [{ name }, scene] = [this.#dialogs, this.#dialogs.name && this.#hostScene()];
      return {
        name: this.#dialogCode.value && name,
        ...(scene && (await this.#dialogCode.value?.contentOf(name, scene, this))),
      };
    },
  });
  readonly #editor: EditorController = new EditorController(
    this,
    () => editorUser(this.#hostScene()!),
    () =>
      this.#hostScene()?.available.includes("chooseFiles")
        ? (files) => this.#send({ type: "chooseFiles", files })
        : undefined,
  );
  readonly #room: RoomController = new RoomController(this, () => this.#key);
  readonly #projector: ProjectorController = new ProjectorController(
    this,
    () => this.#key,
    () => ({
      snapshot: this.#snapshot!,
      dialog: this.#dialogs.name,
      invitation: this.#room.hosting?.invitation,
      away: this.#room.hosting?.room?.getSnapshot().away,
    }),
  );
  readonly #audience = new Audience(this, () =>
    this.audience ? (projectorKey() ?? (this.getAttribute("audience") || this.savedAs)) : undefined,
  );
  readonly #pictures = new PictureController(this, () => this.#snapshot);
  readonly #countdown = new CountdownController(
    this,
    () => this.#snapshot,
    (seconds) => this.#sessions.snapshot?.settings.sound && this.#sound.play("tick", seconds),
  );
  readonly #typing: TypingController = new TypingController(
    this,
    () => this.#sessions.snapshot && turnOf(this.#sessions.snapshot),
  );
  readonly #sound = new SoundController(this, tunes);

  constructor() {
    super();
    // Vue gives a bare attribute as true only to a property that is a boolean already.
    this.hostless = this.locked = this.daily = this.audience = this.online = false;
    new CountUpController(this);
    new LookController(this, () => this.#snapshot);
    new WakeLockController(this, () => this.view !== undefined && this.view.phase !== "over");
    new KeysController(this, {
      chords: commandChords,
      isWaiting: () =>
        Boolean(this.#sessions.snapshot?.busy) ||
        this.#editor.isBusy ||
        (this.#dialogs.name !== undefined && this.#dialogCode.status === TaskStatus.PENDING),
      // Allow quick repeats for Enter from set-up into a game, and for a double letter in a solve.
      mayRepeat: (chord, from) =>
        (from === "setup" && this.place === "players") ||
        (from === "filling" && this.place === "filling" && chord !== "Enter"),
      effectOf: (event, focus, previous) => {
        const scene = this.#hostScene();
        if (this.#editor.place) return this.#editor.keyEffect(chordOf(event));
        if (scene) return hostKeyEffect(event, focus, previous, scene);
        return this.#audience.keyEffect(chordOf(event));
      },
    });
  }

  /** Resolves once the current `src` or `puzzleset` is loaded, or has failed, and a saved game is back. */
  get ready(): Promise<void> {
    return this.#show.settle();
  }

  /** Opens the list editor, unless a game is running or the list is locked. */
  async openEditor(): Promise<void> {
    await this.ready;
    const scene = this.#hostScene();
    if (scene?.available.includes("chooseList")) scene.page.openEditor?.();
  }

  /** Opens a room for phones, or gives the one that is open. Rejects without a `server` that answers. */
  async openRoom(): Promise<{ code: string; url: string }> {
    await this.ready;
    const hosting = await this.#room.task.taskComplete;
    if (!hosting) throw new Error("openRoom needs the attribute server.");
    return hosting.open();
  }

  /** The session that the element shows, once it is in a page. Set it, and the element makes none and ignores the attributes that set up a game. */
  get session(): Session | undefined {
    return this.#sessions.current as Session | undefined;
  }

  set session(session: ShowSession | undefined) {
    this.#sessions.current = session;
  }

  /** `viewGame` of the running game, if there is one. */
  get view(): GameView | undefined {
    return this.#snapshot?.view;
  }

  get #snapshot(): SessionSnapshot | undefined {
    return this.#sessions.snapshot ?? this.#audience.frame?.snapshot;
  }

  get #key(): Promise<string> {
    return this.#sessions.tab?.key ?? Promise.resolve(this.savedAs);
  }

  get #strings(): PerilStrings & RoomNotices {
    return perilText(this, this.#snapshot, isTouchScreen());
  }

  #changed(now: SessionSnapshot, before: SessionSnapshot): void {
    this.#sound.play(
      soundOf(now, before, (name) => this.#sound.has(name)),
      now.view?.last?.count,
    );
    announce(this, before, now);
    if (now.notice?.code === "unsure-list" && now.notice !== before.notice && this.#sessions.own)
      this.#editor.open(now.notice.id);
  }

  #hostScene(): HostScene | undefined {
    const session = this.#sessions.current;
    if (!session) return undefined;
    const snapshot = session.getSnapshot();
    const { view, spin, set, screen, settings, storageProblem, listStatus, revision } = snapshot;
    const message = this.#message.revision === revision ? this.#message.text : undefined;
    const [strings, projector, game] = [this.#strings, this.#projector, session.getGame?.()];
    const { hosting } = this.#room;
    const { away, requests = [] } = hosting?.room?.getSnapshot() ?? {};
    const hasFailed =
      this.#editor.hasFailed ||
      this.#pictures.hasFailed ||
      [this.#content, this.#dialogCode, this.#room.task].some(({ error }) => error);
    return this.#pictures.withPictures<HostScene>({
      snapshot: { ...snapshot, view: spin?.before ?? view },
      available: availableCommands(snapshot),
      controls: controlsFor(snapshot),
      countdown: this.#countdown.render(strings.clock),
      offered: offeredCommands(snapshot),
      away,
      invitation: hosting?.invitation && hosting.card(hosting.invitation, strings),
      session,
      language: this.locale.code,
      strings,
      filling: this.#typing.filling,
      message:
        message ??
        (this.#editor.isBusy
          ? strings.loading
          : hasFailed && this.#dialogs.name
            ? strings.cannotLoad
            : undefined),
      send: (command) => this.#send(command),
      dialogs: this.#dialogs,
      isCovered: Boolean(this.#editor.place ?? this.#dialogs.place),
      diagnostics: [...listStatus.diagnostics, ...(set?.diagnostics ?? [])],
      notices: [
        storageProblem && strings.storageProblem(storageProblem),
        hasFailed && strings.cannotLoad,
        this.#show.variantFault ?? this.#pictures.fault,
        this.#sessions.tab?.isElsewhere && screen === "setup" && strings.otherTab,
        hosting?.isAway && strings.phonesAway,
        requests.length > 0 && strings.someoneAsks,
        projector.isBlocked && !projector.isWatched && strings.popUpBlocked,
      ].filter((text) => typeof text === "string"),
      answer: game && projector.isWatched && !settings.hostless ? gameAnswer(game)?.text : undefined,
      ownVariant: typeof this.variant === "object" ? this.variant : undefined,
      hasReport: this.#pictures.all.some(({ report }) => report),
      place: this.#place,
      page: {
        say: (text) => this.#say(text),
        setPlace: (place) => ((this.#place = place), this.requestUpdate()),
        share: this.#sessions.own && listStatus.id ? () => this.#editor.open(listStatus.id, true) : undefined,
        pickFiles: () => this.#editor.files.pick(),
        openEditor: this.#sessions.own && (() => this.#editor.open(listStatus.id)),
        openProjector:
          this.audienceSrc && !projector.isWatched ? () => projector.open(this.audienceSrc!) : undefined,
        openLeftBehind: this.#sessions.openLeftBehind,
        toggleFullScreen: document.fullscreenEnabled ? () => toggleFullScreen(this) : undefined,
        // The dialog says why, if this fails.
        invite: this.server
          ? () => (this.#dialogs.open("invite"), this.openRoom().catch(() => undefined))
          : undefined,
        playOnline:
          this.server && this.online && this.#sessions.own && set?.total
            ? () => this.#playOnline()
            : undefined,
        addToClass: this.pagesSrc && this.#sessions.own ? () => this.#addToClass() : undefined,
        addNameField: () => {
          this.#send({ type: "chooseSettings", settings: { players: [...nameFields(snapshot), ""] } });
          this.renderNow();
          this.shadowRoot!.querySelector<HTMLElement>(".names > :last-child input")?.focus();
        },
        output: (to, result) => void this.#output(to, result),
      },
    });
  }

  async #playOnline(): Promise<void> {
    const strings = this.#strings;
    if (this.#message.text === strings.connecting) return;
    this.#say(strings.connecting);
    try {
      location.assign(
        await (await import("./room/online")).startOnline(this.session!, this.server!, this.playerSrc),
      );
      this.#say(undefined);
    } catch (error) {
      this.#say(strings.cannotStart((error as Error).message));
    }
  }

  async #addToClass(): Promise<void> {
    const [strings, results] = [this.#strings, this.session!.getResults()];
    const code = await import("../../stage/homework").catch(() => undefined);
    const problem = await code?.addToClass(this, { type: "addResults", results });
    this.#say(!code ? strings.cannotLoad : problem ? strings.storageProblem(problem) : strings.inClassRecord);
  }

  #say(text: string | undefined): void {
    this.#message = { text, revision: this.#snapshot?.revision };
    this.requestUpdate();
  }

  #send(command: Parameters<Scene["send"]>[0]): void {
    // Move the focus off the button, so that a later Enter or Space does not press it again.
    const focus = this.shadowRoot!.activeElement;
    if (focus?.matches(".screen button")) focusStage(focus);
    this.#say(undefined);
    this.#typing.follow(command);
    if (command.type !== "fill") void this.session?.send(command as SessionCommand);
    if (command.type === "deletePastGame") this.#deletions++;
  }

  async #output(to: ResultsOutput, result: EndedGame): Promise<void> {
    const code = await this.#dialogCode.taskComplete;
    const copy = await code.output(to, result, this.#strings, this.shadowRoot!);
    if (!copy) return;
    this.#toCopy = copy.text;
    if (copy.isCopied) this.#say(this.#strings.copied);
    else this.#dialogs.open("copy");
  }

  #renderDialog(name: DialogName, close: Button, scene: HostScene): unknown {
    const [{ strings, message }, { hosting }] = [scene, this.#room];
    if (name === "invite" && hosting) return hosting.render(this.#strings, this.#dialogs, close);
    if (name === "menu")
      return panel(
        strings.menu,
        html`<div class="menu">${commandButtons(scene, "menu").map((each) => each && button(each))}</div>`,
        [close],
      );
    const content = this.#content.value?.name === name ? this.#content.value : {};
    return (
      this.#dialogCode.value?.hostDialog(name, close, scene, content, this.#toCopy) ??
      panel(message ?? strings.loading, "", [close])
    );
  }

  /** Pauses play while a dialog is open, except for the invitation in a game with no host. */
  #holdForDialog(): void {
    const { place } = this.#dialogs;
    const isHeld = place !== undefined && !(place === "invite" && this.#snapshot?.settings.hostless);
    if (isHeld !== this.#isHolding) void this.session?.send({ type: "holdComputers", isHeld });
    this.#isHolding = isHeld;
  }

  protected override render(): TemplateResult {
    const [scene, strings] = [this.#hostScene(), this.#strings];
    if (!scene) {
      const shown = this.#audience.render(strings, this.#countdown.render(strings.clock), (seen) =>
        this.#pictures.withPictures(seen),
      );
      return this.renderStage(strings.name, "audience", shown);
    }
    return this.renderStage(strings.name, this.#editor.place ?? this.#dialogs.place ?? placeOf(scene), [
      hostScreen(scene),
      scene.look?.overlay,
      this.#dialogs.render(strings, (name, close) => this.#renderDialog(name, close, scene)),
      this.#editor.render(),
    ]);
  }
}
