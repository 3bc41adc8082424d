import type { ReactiveElement, TemplateResult } from "lit";
import type { Action, GameView, Session } from "word-peril-core/cannon";
import { run, type SoundController } from "../controllers/sound";
import { emit } from "../stage/events";
import { gameOverScreen } from "./game-over";
import { Painter } from "./painter";
import { playScreen } from "./play-screen";
import type { Scene } from "./scene";

const tunes = {
  hit: run("triangle", 0.06, 19, 24, 28),
  missed: run("sine", 0.05, 14, 7),
  landed: run("triangle", 0.16, -3, -8),
  won: run("triangle", 0.12, 12, 16, 19, 24, 28),
};

/** One game on the screen. It gives the session real time, a frame at a time and up to the moment of each input. */
export class Round {
  #painter: Painter | undefined;
  #isMenuOpen = false;
  #frame = 0;
  #time: number | undefined;
  #shown: GameView;

  constructor(
    private readonly element: ReactiveElement,
    private readonly session: Session,
    private readonly sound: SoundController,
  ) {
    this.#shown = this.#view;
    emit(element, "word-peril-change", this.#view);
  }

  get #view(): GameView {
    return this.session.getSnapshot().view!;
  }

  get place(): string {
    return this.#view.phase === "paused" && this.#isMenuOpen ? "playing" : this.#view.phase;
  }

  /** Called after each render. Time begins once there is a canvas. */
  rendered(): void {
    const canvas = this.element.shadowRoot!.querySelector("canvas");
    if (!canvas || this.#painter) return;
    if (this.#time === undefined) this.#input!.value = "";
    const fit = (): void => {
      // A box that has been hidden has no shape to take.
      if (canvas.clientHeight > 0) this.send({ type: "resize", field: this.#painter!.fittingField() });
    };
    this.#painter = new Painter(canvas, fit);
    this.#time = performance.now();
    fit();
    this.#show();
  }

  /** Pauses, and leaves no frame or observer behind. */
  stop(): void {
    this.send({ type: "pause" });
    this.#painter?.stop();
    this.#painter = undefined;
  }

  send(action: Action): void {
    if (action.type === "pause" || action.type === "resume") this.#isMenuOpen = false;
    this.#catchUp();
    this.session.send(action);
    // A pointer can move many times in a frame, and nothing shows until the next.
    if (action.type !== "aim" && action.type !== "type") this.#show();
  }

  /** Esc pauses and resumes. Enter resumes, or fires. */
  press(key: "Enter" | "Escape"): void {
    const input = this.#input;
    if (this.#view.phase === "paused") this.send({ type: "resume" });
    else if (key === "Escape") this.send({ type: "pause" });
    else if (input) {
      this.send({ type: "fire", text: input.value });
      const event = this.#view.events.at(-1);
      // A right answer stays for another shot, and typing replaces it.
      if (event?.type === "missed" && event.reason === "aim") input.select();
      else input.value = "";
    }
  }

  render(scene: Scene): TemplateResult {
    if (this.#view.phase === "over") return gameOverScreen(scene);
    return playScreen(scene, {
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
        // A finger on the text box or a button is not aiming.
        if (!(event.target instanceof HTMLCanvasElement)) return;
        if (this.#isMenuOpen && event.type === "pointerdown") this.send({ type: "resume" });
        const point = this.#painter?.pointOf(event, this.#view.field);
        if (point && Number.isFinite(point.x + point.y)) this.send({ type: "aim", ...point });
      },
    });
  }

  get #input(): HTMLInputElement | null {
    return this.element.shadowRoot!.querySelector(".entry input");
  }

  #catchUp(): void {
    if (this.#time === undefined) return;
    const now = performance.now();
    this.session.send({ type: "advance", milliseconds: Math.max(0, now - this.#time) });
    this.#time = now;
  }

  #show(): void {
    const [view, before] = [this.#view, this.#shown];
    this.#shown = view;
    cancelAnimationFrame(this.#frame);
    if (view.phase === "playing")
      this.#frame = requestAnimationFrame(() => {
        this.#catchUp();
        this.#show();
      });
    const event = view.events.at(-1);
    const isNews = event?.id !== before.events.at(-1)?.id;
    const isChange =
      isNews || view.phase !== before.phase || view.words.at(-1)?.id !== before.words.at(-1)?.id;
    const isNewSecond = Math.floor(view.seconds) !== Math.floor(before.seconds);
    if (isNewSecond) this.#painter?.readTheme();
    this.#painter?.paint(view);
    if (isChange || isNewSecond || view.phase !== "playing") this.element.requestUpdate();
    if (isNews && event && this.session.getSnapshot().choices.sound)
      this.sound.play(tunes[view.left === 0 ? "won" : event.type]);
    if (isChange) emit(this.element, "word-peril-change", view);
    if (isChange && view.phase === "over") emit(this.element, "word-peril-end", view);
  }
}
