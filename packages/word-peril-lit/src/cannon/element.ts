import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Diagnostic } from "word-peril-core";
import { createGame, type GameView, type Level, type Rules } from "word-peril-core/cannon";
import { Inputs } from "../controllers/inputs";
import { KeysController, type KeyEffect } from "../controllers/keys";
import { SoundController } from "../controllers/sound";
import { VisibleAreaController } from "../controllers/visible-area";
import { emit, reportStorageErrors, type GameEvents } from "../stage/events";
import { fieldStyles } from "../stage/fields";
import { indexedDbStorage } from "../stage/indexed-db";
import { chordOf } from "../stage/key-events";
import { StageElement } from "../stage/stage-element";
import { theme } from "../stage/theme";
import { totalsStyles } from "../stage/totals";
import { Choices, modes, type Mode } from "./choices";
import { closedScreen, helpScreen, listScreen, welcomeScreen, type Scene, type Screen } from "./menus";
import { Round } from "./round";
import { defaultStrings, type CannonStrings } from "./strings";
import { styles } from "./styles";

/**
 * A typing game for children. Its theme is light unless `theme` is `dark`. Changes apply from the next game.
 *
 * @tag word-peril-cannon
 * @fires {CustomEvent<GameView>} word-peril-change - A word has come or gone, a shot was fired, or the phase has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The last life is lost. The detail is the view.
 * @fires {CustomEvent} word-peril-exit - The player chose Exit.
 * @csspart field - The canvas.
 * @csspart lives - The hearts.
 * @csspart clock - The time played.
 * @csspart score - The score.
 * @csspart high-score - The high score.
 * @cssprop --word-peril-sky - The top of the sky.
 * @cssprop --word-peril-laser - The beam.
 */
export class WordPerilCannon extends StageElement<
  GameEvents<GameView> & { "word-peril-exit": CustomEvent<null> }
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

  readonly #choices = new Choices(
    () => this.requestUpdate(),
    (diagnostics) => emit(this, "word-peril-error", diagnostics),
  );
  /** @internal */
  protected override isLightByDefault = true;
  #screen: Screen = "welcome";
  #round: Round | undefined;
  #failure: Diagnostic | undefined;
  readonly #sound = new SoundController(this);
  readonly #inputs = {
    storage: new Inputs(),
    mode: new Inputs(),
    level: new Inputs(),
    aimAssist: new Inputs(),
    list: new Inputs(),
  };

  readonly #pauseIfAway = (): void => {
    if (document.hidden || !document.hasFocus() || !this.shadowRoot?.activeElement)
      this.#round?.send({ type: "pause" });
  };

  constructor() {
    super();
    new VisibleAreaController(this);
    this.addController({
      hostConnected: () => document.addEventListener("visibilitychange", this.#pauseIfAway),
      hostUpdate: () => this.isConnected && this.#readAttributes(),
      hostDisconnected: () => this.#stop(),
    });
    new KeysController(this, { effectOf: (event, focus) => this.#keyEffect(event, focus) });
    // Checked once the render is over: a change of screen also takes the focus away for a moment.
    this.addEventListener("focusout", () => queueMicrotask(this.#pauseIfAway));
  }

  /** `viewGame` of the running game, or of the last one. */
  get view(): GameView | undefined {
    return this.#round?.view;
  }

  #readAttributes(): void {
    const choices = this.#choices;
    const inputs = this.#inputs;
    const isNew = {
      storage: inputs.storage.changedTo(this.storage, this.storageKey),
      mode: inputs.mode.changedTo(this.mode, this.src),
      level: inputs.level.changedTo(this.level),
      aimAssist: inputs.aimAssist.changedTo(this.aimAssist),
    };
    if (isNew.storage)
      choices.useStorage(this.storage ?? indexedDbStorage, this.savedAs, reportStorageErrors(this));
    // In one change, because each one reads the high score from storage.
    if (Object.values(isNew).includes(true)) {
      choices.set({
        ...(isNew.mode && {
          mode: (this.#checked("mode", this.mode, modes) as Mode) ?? (this.src ? "own" : "words"),
        }),
        ...(isNew.level && {
          level: Number(this.#checked("level", this.level, ["1", "2", "3"]) ?? 1) as Level,
        }),
        ...(isNew.aimAssist && { aimAssist: this.aimAssist || matchMedia("(pointer: coarse)").matches }),
      });
    }
    if (inputs.list.changedTo(this.src, this.storage, this.storageKey)) choices.loadOwnList(this.src);
  }

  #stop(): void {
    this.#round?.stop();
    if (this.#choices.download.abort()) this.#inputs.list.forget();
    document.removeEventListener("visibilitychange", this.#pauseIfAway);
  }

  #checked(name: string, value: unknown, allowed: readonly string[]): string | undefined {
    if ((value ?? "") === "") return undefined;
    if (allowed.includes(String(value))) return String(value);
    this.#fail(`${name} must be one of ${allowed.join(", ")}, not "${String(value)}".`);
    return undefined;
  }

  #fail(message: string): void {
    this.#failure = { severity: "error", code: "invalid-setup", message };
    emit(this, "word-peril-error", [this.#failure]);
    this.requestUpdate();
  }

  #show(screen: Screen): void {
    this.#round?.stop();
    this.#screen = screen;
    this.requestUpdate();
  }

  async #play(): Promise<void> {
    try {
      const { level, aimAssist } = this.#choices;
      const source = await this.#choices.source();
      if (!source) return this.#show("list");
      const setup = {
        items: source.items,
        level,
        aimAssist,
        seed: this.seed ?? Math.random(),
        rules: { pace: source.pace, ...this.rules },
      };
      // Bad rules are refused here, while there is still a screen to say so on.
      createGame(setup);
      this.#show("game");
      this.#failure = undefined;
      this.#round = new Round(this, this.#choices, this.#sound, setup);
      this.performUpdate();
      this.focus({ preventScroll: true });
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const key = chordOf(event);
    if (key !== "Escape" && (key !== "Enter" || focus?.matches("button, textarea, select"))) return undefined;
    return () => {
      if (this.#screen === "game") this.#round?.press(key);
      else if (this.#screen === "welcome" && key === "Enter") void this.#play();
      else if (key === "Escape" && this.#screen !== "closed") this.#show("welcome");
    };
  }

  protected override render(): TemplateResult {
    const strings = { ...defaultStrings, ...this.strings };
    const scene: Scene = {
      strings,
      choices: this.#choices,
      show: (screen) => this.#show(screen),
      play: () => void this.#play(),
      exit: () => {
        this.#show("closed");
        emit(this, "word-peril-exit");
      },
    };
    const screen = {
      welcome: welcomeScreen,
      help: helpScreen,
      closed: closedScreen,
      list: () =>
        listScreen(scene, () => this.shadowRoot!.querySelector<HTMLElement>("[type=file]")!.click()),
      game: () => this.#round!.render(scene),
    }[this.#screen](scene);
    const notice = this.#failure
      ? strings.diagnostic(this.#failure)
      : this.#choices.notice.code && strings.storageProblem(this.#choices.notice.code);
    const content = html`${screen}${notice ? html`<p class="problem" part="notice" role="alert">${notice}</p>` : nothing}`;
    return this.renderStage(
      strings.name,
      this.#screen === "game" ? this.#round!.place : this.#screen,
      content,
    );
  }

  protected override updated(): void {
    if (this.isConnected && this.#screen === "game") this.#round?.rendered();
  }
}
