import {
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Diagnostic, StorageError } from "word-peril-core";
import { createGame, type GameView, type Level, type Rules } from "word-peril-core/cannon";
import { indexedDbStorage } from "../shared/indexed-db";
import { chordOf, isComposing } from "../shared/keys";
import { emit, reportStorageErrors } from "../shared/events";
import { StageElement } from "../shared/stage-element";
import { theme } from "../shared/theme";
import { totalsStyles } from "../shared/totals";
import { Choices, modes, type Mode } from "./choices";
import { closedScreen, helpScreen, listScreen, welcomeScreen, type Scene, type Screen } from "./menus";
import { Round } from "./round";
import { defaultStrings, type CannonStrings } from "./strings";
import { styles } from "./styles";
import { fitToVisibleArea } from "./visible-area";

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
export class WordPerilCannon extends StageElement {
  static override styles: CSSResultGroup = [theme, totalsStyles, styles];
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
  #screen: Screen = "welcome";
  #round: Round | undefined;
  #failure: Diagnostic | undefined;
  #storageProblem: StorageError["code"] | undefined;
  #stopFitting: (() => void) | undefined;
  #isSetUp = false;
  #needsList = true;

  readonly #pauseIfAway = (): void => {
    if (document.hidden || !document.hasFocus() || !this.shadowRoot?.activeElement)
      this.#round?.send({ type: "pause" });
  };

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#keyDown(event));
    // Checked once the render is over: a change of screen also takes the focus away for a moment.
    this.addEventListener("focusout", () => queueMicrotask(this.#pauseIfAway));
  }

  /** `viewGame` of the running game, or of the last one. */
  get view(): GameView | undefined {
    return this.#round?.view;
  }

  /** @internal */
  protected override start(changed: PropertyValues): void {
    const isNew = (...names: string[]): boolean => !this.#isSetUp || names.some((name) => changed.has(name));
    const choices = this.#choices;
    if (!this.#stopFitting) {
      this.#stopFitting = fitToVisibleArea(this);
      document.addEventListener("visibilitychange", this.#pauseIfAway);
    }
    if (isNew("storage", "storageKey")) {
      const report = reportStorageErrors(this);
      choices.useStorage(this.storage ?? indexedDbStorage, this.savedAs, (error) => {
        this.#storageProblem = error.code;
        this.requestUpdate();
        report(error);
      });
    }
    // In one change, because each one reads the high score from storage.
    if (isNew("storage", "storageKey", "mode", "src", "level", "aimAssist")) {
      choices.set({
        ...(isNew("mode", "src") && {
          mode: (this.#checked("mode", this.mode, modes) as Mode) ?? (this.src ? "own" : "words"),
        }),
        ...(isNew("level") && {
          level: Number(this.#checked("level", this.level, ["1", "2", "3"]) ?? 1) as Level,
        }),
        ...(isNew("aimAssist") && { aimAssist: this.aimAssist || matchMedia("(pointer: coarse)").matches }),
      });
    }
    if (this.#needsList || isNew("src", "storage", "storageKey")) choices.loadOwnList(this.src);
    this.#needsList = false;
    this.#isSetUp = true;
  }

  /** @internal */
  protected override stop(): void {
    this.#round?.stop();
    this.#needsList ||= this.#choices.download.abort();
    this.#stopFitting?.();
    this.#stopFitting = undefined;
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
      this.#round = new Round(this, this.#choices, setup);
      this.performUpdate();
      this.focus({ preventScroll: true });
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  #keyDown(event: KeyboardEvent): void {
    const key = chordOf(event);
    const isForControl =
      key === "Enter" && this.shadowRoot?.activeElement?.matches("button, textarea, select");
    if ((key !== "Enter" && key !== "Escape") || isForControl || isComposing(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (this.#screen === "game") this.#round?.press(key);
    else if (this.#screen === "welcome" && key === "Enter") void this.#play();
    else if (key === "Escape" && this.#screen !== "closed") this.#show("welcome");
    this.performUpdate();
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
      : this.#storageProblem && strings.storageProblem(this.#storageProblem);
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
