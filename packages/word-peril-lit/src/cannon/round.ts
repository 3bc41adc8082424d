import type { TemplateResult } from "lit";
import { createGame, type Action, type GameView, type Setup } from "word-peril-core/cannon";
import { run, type SoundController } from "../controllers/sound";
import { emit } from "../stage/events";
import type { Choices } from "./choices";
import { Loop } from "./loop";
import { gameOverScreen, type Scene } from "./menus";
import { Painter } from "./painter";
import { playScreen } from "./play-screen";

const tunes = {
  hit: run("triangle", 0.06, 19, 24, 28),
  missed: run("sine", 0.05, 14, 7),
  landed: run("triangle", 0.16, -3, -8),
};

/** One game on the screen: its loop, its canvas, its sounds and its score. */
export class Round {
  readonly #contest;
  readonly #scoreToBeat: number;
  #loop: Loop | undefined;
  #painter: Painter | undefined;
  #isMenuOpen = false;

  constructor(
    private readonly element: HTMLElement & { requestUpdate(): void },
    private readonly choices: Choices,
    private readonly sound: SoundController,
    private readonly setup: Setup,
  ) {
    this.#contest = choices.contest;
    this.#scoreToBeat = choices.highScore;
  }

  get view(): GameView | undefined {
    return this.#loop?.view;
  }

  get place(): string {
    return this.view?.phase === "paused" && this.#isMenuOpen ? "playing" : (this.view?.phase ?? "playing");
  }

  /** Called after each render. The game begins once there is a canvas to take its shape from. */
  rendered(): void {
    const canvas = this.element.shadowRoot!.querySelector("canvas");
    if (!canvas || this.#painter) return;
    const painter = (this.#painter = new Painter(canvas, () => this.view && painter.paint(this.view)));
    if (!this.#loop) {
      this.#input!.value = "";
      this.#loop = new Loop(createGame({ ...this.setup, field: painter.fittingField() }), (view, before) =>
        this.#changed(view, before),
      );
      queueMicrotask(() => this.element.requestUpdate());
      emit(this.element, "word-peril-change", this.view);
    }
  }

  /** Pauses, and leaves no frame or observer behind. */
  stop(): void {
    this.send({ type: "pause" });
    this.#painter?.stop();
    this.#painter = undefined;
  }

  send(action: Action): void {
    if (action.type === "pause" || action.type === "resume") this.#isMenuOpen = false;
    this.#loop?.send(action);
  }

  /** Esc pauses and resumes. Enter resumes, or fires. */
  press(key: "Enter" | "Escape"): void {
    if (this.view?.phase === "paused") this.send({ type: "resume" });
    else if (key === "Escape") this.send({ type: "pause" });
    else if (this.#input) {
      this.send({ type: "fire", text: this.#input.value });
      this.#input.value = "";
    }
  }

  render(scene: Scene): TemplateResult {
    const { view } = this;
    if (view?.phase === "over") return gameOverScreen(view, view.score > this.#scoreToBeat, scene);
    return playScreen(view, scene, {
      isMenuOpen: this.#isMenuOpen,
      toggleMenu: () => {
        const isOpening = !this.#isMenuOpen;
        this.send({ type: isOpening ? "pause" : "resume" });
        this.#isMenuOpen = isOpening;
        if (!isOpening) this.#input?.focus();
      },
      send: (action) => this.send(action),
      fire: () => this.press("Enter"),
      aim: (event) => {
        if (this.#isMenuOpen && event.type === "pointerdown" && event.target instanceof HTMLCanvasElement)
          this.send({ type: "resume" });
        // A finger on the text box or a button is not aiming.
        const point =
          view && event.target instanceof HTMLCanvasElement && this.#painter?.pointOf(event, view.field);
        if (point && Number.isFinite(point.x + point.y)) this.send({ type: "aim", ...point });
      },
    });
  }

  get #input(): HTMLInputElement | null {
    return this.element.shadowRoot!.querySelector(".entry input");
  }

  #changed(view: GameView, before: GameView): void {
    const event = view.events.at(-1);
    const isNews = event?.id !== before.events.at(-1)?.id;
    const isChange =
      isNews || view.phase !== before.phase || view.words.at(-1)?.id !== before.words.at(-1)?.id;
    const isNewSecond = Math.floor(view.seconds) !== Math.floor(before.seconds);
    if (isNewSecond) this.#painter?.readTheme();
    this.#painter?.paint(view);
    if (isChange || isNewSecond || view.phase !== "playing") this.element.requestUpdate();
    if (isNews && event && this.choices.sound) this.sound.play(tunes[event.type]);
    // Kept at once, so that leaving in mid-game loses no record.
    if (view.score > before.score) this.choices.submit(this.#contest, view.score);
    if (isChange) emit(this.element, "word-peril-change", view);
    if (isChange && view.phase === "over") emit(this.element, "word-peril-end", view);
  }
}
