import {
  type CSSResultGroup,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { GameSession } from "word-peril-core";
import { fetchFile } from "word-peril-core/browser";
import {
  type Action,
  type Choices,
  createSession,
  eventsBetween,
  type GameEvent,
  type GameView,
  type Page,
  type Layout,
  type Level,
  type Report,
  type Rules,
  type Session,
  type SessionCommand,
  type SessionOptions,
  type SessionSnapshot,
} from "word-peril-core/cannon";
import { DialogController } from "../../controllers/dialogs";
import { EditorController } from "../../controllers/editor";
import { ignore, type KeyEffect, KeysController } from "../../controllers/keys";
import { SessionController } from "../../controllers/session";
import { run, SoundController } from "../../controllers/sound";
import { VisibleAreaController } from "../../controllers/visible-area";
import { type CannonStrings, cannonStrings, sharedStrings } from "../../locales/en";
import { notice } from "../../stage/controls";
import { emit, emitError, emitGameEvents, type GameEvents } from "../../stage/events";
import { fieldStyles } from "../../stage/fields";
import { chordOf } from "../../stage/key-events";
import { copyText, printTables, saveCsv } from "../../stage/output";
import { withOwnStrings } from "../../locales/own-strings";
import { StageElement } from "../../stage/stage-element";
import { basics, stageStyles } from "../../stage/theme";
import { totalsStyles } from "../../stage/totals";
import { isTouchScreen } from "../../stage/media";
import { allowSpeech } from "../../stage/voices";
import { keyboardStyles } from "./keyboard";
import { closedScreen, helpScreen, modes, nameScreen, tick, welcomeScreen } from "./menus";
import { type Controls, playScreen } from "./play-screen";
import { gameOverScreen, keptReportScreen, reportsScreen } from "./report-screens";
import { asPastedText, reportTables } from "./report-tables";
import { type Scene, spokenLanguage } from "./scene";
import { SkyController } from "./sky";
import { styles } from "./styles";
import { VoiceController } from "./voice";

const pages = { welcome: welcomeScreen, help: helpScreen, reports: reportsScreen, closed: closedScreen };
const usualLayouts: Partial<Record<string, Layout>> = {
  de: "qwertz",
  fr: "azerty",
  es: "qwerty-ñ",
  pt: "qwerty-ç",
};

const tunes = {
  hit: run("triangle", 0.06, 19, 24, 28),
  missed: run("sine", 0.05, 14, 7),
  landed: run("triangle", 0.16, -3, -8),
  won: run("triangle", 0.12, 12, 16, 19, 24, 28),
};

/**
 * A typing game for children. Its theme is light unless `theme` is `dark`. Changes apply from the next game.
 *
 * @tag word-peril-cannon
 * @fires {CustomEvent<GameView>} word-peril-start - The game's first shot was fired. The detail is the view.
 * @fires {CustomEvent<{ events: GameEvent[] }>} word-peril-move - A shot was fired, or a word has landed. The detail has its `events`.
 * @fires {CustomEvent<GameView>} word-peril-change - A word has come or gone, a shot was fired, or the phase has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The last life is lost, or a practice is won or stopped. The detail is the view, with the teacher's `report`.
 * @fires {CustomEvent} word-peril-exit - The player chose Exit.
 * @csspart field - The canvas.
 * @csspart keyboard - A lesson's keyboard and hands.
 * @csspart lives - The hearts.
 * @csspart clock - The time played.
 * @csspart score - The score.
 * @csspart report - The teacher's report.
 * @csspart high-score - The high score.
 * @cssprop --word-peril-sky - The top of the sky.
 * @cssprop --word-peril-laser - The beam.
 */
export class WordPerilCannon extends StageElement<
  GameEvents<GameView & { report?: Report }, GameEvent> & { "word-peril-exit": CustomEvent<null> }
> {
  static override styles: CSSResultGroup = [
    basics,
    stageStyles,
    fieldStyles,
    totalsStyles,
    styles,
    keyboardStyles,
  ];
  static override properties: PropertyDeclarations = {
    mode: {},
    level: {},
    seed: {},
    src: {},
    locked: { type: Boolean },
    aimAssist: { attribute: "aim-assist", type: Boolean },
    rules: { attribute: false },
    strings: { attribute: false },
    sounds: { attribute: false },
    session: { attribute: false, noAccessor: true },
  };

  /** The mode that is chosen at first. The default is `words`, or `own` when there is a `src`. */
  declare mode?: "words" | "maths" | "trivia" | "own" | "lessons";
  /** The level that is chosen at first, from 1 to 3. */
  declare level?: string | number;
  /** The same seed gives the same words. */
  declare seed?: string | number;
  /** The address of your own word list. */
  declare src?: string;
  /** A pupil can choose only their name, the sound, the keyboard and "Aim for me". */
  declare locked?: boolean;
  /** Ticks "Aim for me". On a device with no mouse it is ticked anyway. */
  declare aimAssist?: boolean;
  /** Changes to the level's lives and speeds. */
  declare rules?: Partial<Rules>;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<CannonStrings>;
  /** The address of a sound file for any of `hit`, `missed`, `landed` and `won`. An empty one is silence. */
  declare sounds?: Record<string, string>;

  /** @internal */
  protected override isLightByDefault = true;

  #isMenuOpen = false;
  #failure: string | undefined;

  #copied: Scene["copied"];
  /** A stand-in session, for a script that reads `session` before the element is in a page. */
  #unplaced: Session | undefined;
  readonly #sessions: SessionController<Session> = new SessionController<Session>(this, {
    inputs: () => [Boolean(this.locked)],
    create: (options) => this.#create(options),
    changed: (now, before) => this.#changed(now, before),
  });
  readonly #dialogs = new DialogController(this);
  readonly #sky = new SkyController(this);
  readonly #voice = new VoiceController(this);
  readonly #sound = new SoundController(this, tunes);
  readonly #editor = new EditorController(this, () => {
    const scene = this.#scene();
    const { level, practice, listen, aimAssist } = scene.snapshot.choices;
    return {
      game: "cannon",
      settings: () => ({ level, practice, listen, aimAssist }),
      fields: [tick("practice", scene), tick("listen", scene)],
      send: this.session.send,
      play: scene.play,
    };
  });
  readonly #pauseIfAway = (): void => {
    const isAway = document.hidden || !document.hasFocus() || !this.shadowRoot?.activeElement;
    if (isAway && this.#isInGame) this.#act({ type: "pause" });
  };

  constructor() {
    super();
    new VisibleAreaController(this);
    this.addController({
      hostConnected: () => document.addEventListener("visibilitychange", this.#pauseIfAway),
      hostDisconnected: () => document.removeEventListener("visibilitychange", this.#pauseIfAway),
    });
    new KeysController(this, {
      isWaiting: () => this.#editor.isBusy,
      // A quick second Enter is another shot, not an accidental double press.
      mayRepeat: (chord) => chord === "Enter" && this.place === "playing",
      effectOf: (event, focus) => this.#keyEffect(chordOf(event), focus),
    });
    // Checked once the render is over: a change of screen also takes the focus away for a moment.
    this.addEventListener("focusout", () => queueMicrotask(this.#pauseIfAway));
  }

  /** The session that the element shows. Set it, and the element makes none. */
  get session(): Session {
    return this.#sessions.current ?? (this.#unplaced ??= createSession());
  }

  set session(session: GameSession<SessionSnapshot, SessionCommand> | undefined) {
    this.#sessions.current = session as Session | undefined;
  }

  /** `viewGame` of the running game, or of the last one. */
  get view(): GameView | undefined {
    return this.session.getSnapshot().view;
  }

  get #strings(): CannonStrings {
    return withOwnStrings({ ...sharedStrings, ...cannonStrings, ...this.locale.of("cannon") }, this.strings);
  }

  get #isInGame(): boolean {
    return this.session.getSnapshot().screen === "game";
  }

  get #input(): HTMLInputElement | null {
    return this.shadowRoot!.querySelector(".entry input");
  }

  #create(options: SessionOptions): Session {
    const { savedAs, link = this.packed } = this;
    const session = createSession({
      ...options,
      storageKey: savedAs,
      locked: Boolean(this.locked),
      defaults: this.#defaults(),

      setup: () => ({ seed: this.seed ?? undefined, rules: this.rules ?? undefined }),
      findList: fetchFile,
      findItems: async (mode) =>
        mode === "words"
          ? (await import("word-peril-words/glossary")).glossary
          : (await import("word-peril-words/trivia")).trivia,
    });

    if (link !== undefined) session.send({ type: "openHandout", handout: link });
    return session;
  }

  #defaults(): Partial<Choices> {
    const { mode, level, src, aimAssist } = this;
    const checked = (name: string, value: unknown, allowed: readonly string[]): string | undefined => {
      if ((value ?? "") === "") return undefined;
      if (allowed.includes(String(value))) return String(value);
      this.#failure = `${name} must be one of ${allowed.join(", ")}, not "${String(value)}".`;
      return void emitError(this, [{ severity: "error", code: "invalid-setup", message: this.#failure }]);
    };
    this.#failure = undefined;
    return {
      mode: (checked("mode", mode, modes) as Choices["mode"]) ?? (src ? "own" : "words"),
      level: Number(checked("level", level, ["1", "2", "3"]) ?? 1) as Level,
      aimAssist: aimAssist || isTouchScreen(),
      listId: src ?? "",
      layout: usualLayouts[this.locale.code],
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (["mode", "level", "src", "aimAssist"].some((name) => changed.has(name)))
      this.#sessions.own?.send({ type: "setDefaults", choices: this.#defaults() });
  }

  /** Returns whether to render again. Most frames need no render, since the canvas paints itself. */
  #changed(now: SessionSnapshot, before: SessionSnapshot): boolean {
    const [{ view, screen }, old] = [now, before.view];
    if (screen === "no-list") this.#editList();
    if (screen !== "game" || view?.phase !== "playing") this.#voice.hush();
    // Leaving a game ends it.
    if (screen !== "game" || !view)
      return (emitGameEvents(this, eventsBetween(before, now), undefined), true);
    const event = view.events.at(-1);
    const isNewGame = now.gameNumber !== before.gameNumber;
    const isNews = event?.id !== old?.events.at(-1)?.id;
    const isChange =
      isNewGame || isNews || view.phase !== old?.phase || view.words.at(-1)?.id !== old.words.at(-1)?.id;
    if (isNewGame) {
      [this.#isMenuOpen, this.#copied, this.#failure] = [false, undefined, undefined];
      this.requestUpdate();
      this.renderNow();
      if (view.phase === "playing") this.focus({ preventScroll: true });
    }
    const seen = old?.events.at(-1)?.id ?? 0;
    if (this.#input && view.events.some((each) => each.id > seen && "clearsText" in each))
      this.#input.value = "";
    if (isNews && event && now.choices.sound) this.#sound.play(view.left === 0 ? "won" : event.type);
    emitGameEvents(this, eventsBetween(before, now), isChange && view);
    if (
      view.phase === "playing" &&
      (isNewGame || old?.phase !== "playing" || view.dictation?.id !== old.dictation?.id)
    )
      this.#voice.say();
    return (
      isChange ||
      view.nextKey !== old?.nextKey ||
      view.phase !== "playing" ||
      Math.floor(view.seconds) !== Math.floor(old!.seconds) ||
      now.storageProblem !== before.storageProblem
    );
  }

  #show(page: Page): void {
    this.#copied = undefined;
    this.session.send({ type: "leave", page });
  }

  #editList(): void {
    const { listStatus, choices } = this.session.getSnapshot();
    this.#show("welcome");
    this.#editor.open(this.src && choices.listId === this.src ? fetchFile(this.src) : listStatus.id);
  }

  #act(action: Action): void {
    if (action.type === "pause" || action.type === "resume") this.#isMenuOpen = false;
    this.#sky.send(action);
    if (action.type === "pause") this.requestUpdate();
  }

  #fire(): void {
    const input = this.#input;
    if (!input) return;
    this.#act({ type: "fire", text: input.value });
    const event = this.view!.events.at(-1);
    // After a right answer with bad aim, keep the text for another shot. Typing replaces it.
    if (event?.type === "missed" && event.reason === "aim") input.select();
    else input.value = "";
  }

  async #output(...[to, report]: Parameters<Scene["output"]>): Promise<void> {
    const strings = this.#strings;
    const [summary, items] = reportTables(report, strings);
    const title = [strings.name, report.name].filter(Boolean).join(" - ");
    if (to === "printResults") return printTables(this.shadowRoot!, title, summary, items);
    if (to === "saveCsv") return saveCsv(title, [...summary, [], ...items]);
    const text = asPastedText([...summary, [], ...items]);
    this.#copied = { text, isDone: await copyText(text) };
    this.requestUpdate();
  }

  #keyEffect(key: string, focus: Element | null): KeyEffect {
    if (this.#editor.place) return this.#editor.keyEffect(key);
    if (this.#dialogs.place) return this.#dialogs.keyEffect(key, focus);
    if (key !== "Escape" && (key !== "Enter" || focus?.matches("button"))) return undefined;
    const phase = this.#isInGame && this.view!.phase;
    if (phase === "over") return undefined;
    if (phase === "paused") return () => this.#act({ type: "resume" });
    if (phase) return key === "Escape" ? () => this.#act({ type: "pause" }) : () => this.#fire();
    const { page = "welcome" } = this.session.getSnapshot();
    if (page === "welcome" && key === "Enter") return this.#scene().play;
    if (key !== "Escape" || page === "welcome" || page === "closed") return ignore;
    return () => this.#show(typeof page === "string" ? "welcome" : "reports");
  }

  #scene(): Scene {
    const { session } = this;
    return {
      snapshot: session.getSnapshot(),
      strings: this.#strings,
      lives: this.rules?.lives,
      copied: this.#copied,
      choose: (choices) => void session.send({ type: "choose", choices }),
      send: (command) => void session.send(command),
      show: (page) => this.#show(page),
      editList: () => this.#editList(),
      play() {
        const language = spokenLanguage(session.getSnapshot());
        if (language) allowSpeech(language);
        session.send({ type: "play" });
      },
      output: (to, report) => void this.#output(to, report),
      exit: () => {
        session.send({ type: "stop" });
        this.#show("closed");
        emit(this, "word-peril-exit");
      },
    };
  }

  #renderGame(scene: Scene): unknown {
    if (this.view!.phase === "over") return gameOverScreen(scene);
    const controls: Controls = {
      isMenuOpen: this.#isMenuOpen,
      hasVoice: this.#voice.hasVoice,
      say: () => this.#voice.say(),
      dialogs: this.#dialogs,
      toggleMenu: () => {
        const isOpening = !this.#isMenuOpen;
        this.#act({ type: isOpening ? "pause" : "resume" });
        this.#isMenuOpen = isOpening;
        if (!isOpening) this.#input?.focus();
      },
      send: (action) => this.#act(action),
      fire: () => this.#fire(),
      aim: (event) => {
        // A finger on the text box or a button is not aiming.
        if (!(event.target instanceof HTMLCanvasElement)) return;
        if (this.#isMenuOpen && event.type === "pointerdown") this.#act({ type: "resume" });
        this.#sky.aim(event);
      },
    };
    return keyed(scene.snapshot.gameNumber, playScreen(scene, controls));
  }

  /** The screen, and its name. */
  #renderScreen(scene: Scene): [string, unknown] {
    const { screen, view, reports, page = "welcome" } = scene.snapshot;
    if (screen === "game")
      return [this.#isMenuOpen && view!.phase !== "over" ? "playing" : view!.phase, this.#renderGame(scene)];
    if (screen === "name") return [screen, nameScreen(scene)];
    if (typeof page === "string") return [page, pages[page](scene)];
    const report = reports.find(({ id }) => id === page.reportId);
    return report ? ["report", keptReportScreen(report, scene)] : ["reports", reportsScreen(scene)];
  }

  protected override render(): TemplateResult {
    const scene = this.#scene();
    const {
      strings,
      snapshot: { choices, listStatus, storageProblem },
    } = scene;
    const [error] = choices.mode === "own" ? [] : listStatus.diagnostics;
    const problem =
      this.#failure ??
      (error && strings.diagnostic(error)) ??
      (this.#editor.hasFailed
        ? strings.cannotLoad
        : storageProblem && strings.storageProblem(storageProblem));
    const [place, screen] = this.#editor.place ? [this.#editor.place, nothing] : this.#renderScreen(scene);
    return this.renderStage(strings.name, this.#dialogs.place ?? place, [
      screen,
      this.#dialogs.render(strings, () => nothing),
      this.#editor.render(),
      problem ? notice(problem) : nothing,
    ]);
  }
}
