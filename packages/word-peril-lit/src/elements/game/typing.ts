import type { ReactiveController, ReactiveElement } from "lit";
import { typedCharacter } from "../../stage/key-events";
import { clearSolveBar } from "./screens/solve-bar";

const silence = 1000;

/** Drops a half-typed solve when its turn ends, and then the keys that were meant for it, until Enter or a second's silence. */
export class TypingController implements ReactiveController {
  /** The letters put into the hidden tiles so far, while a player solves in place. */
  filling: string | undefined;
  #turn: string | undefined;
  #droppedAt = -Infinity;
  #hasSent = false;

  /** Make it before the `KeysController`, so that it hears each key first. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly turn: () => string | undefined,
  ) {
    host.addController(this);
    host.addEventListener("keydown", (event) => this.#drop(event), { capture: true });
  }

  get solveBar(): HTMLInputElement | null | undefined {
    return this.host.shadowRoot?.querySelector("[name=solve]");
  }

  /** Call it with each command that this screen sends. After the user's own move, no keys are dropped. */
  follow(command: { type: string; letters?: unknown }): void {
    if (command.type === "fill" || command.type === "solve")
      this.filling = command.letters as string | undefined;
    this.#hasSent = command.type !== "fill";
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const [turn, bar] = [this.turn(), this.solveBar];
    const isTyping = this.filling !== undefined || bar?.value;
    if (turn !== this.#turn && isTyping) {
      if (!this.#hasSent && this.#turn !== undefined) this.#droppedAt = performance.now();
      this.filling = undefined;
      if (bar?.value) clearSolveBar(bar);
    }
    [this.#turn, this.#hasSent] = [turn, false];
  }

  #drop(event: KeyboardEvent): void {
    const isTyped = typedCharacter(event) !== undefined || ["Enter", "Backspace"].includes(event.key);
    if (!isTyped || performance.now() - this.#droppedAt > silence) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#droppedAt = event.key === "Enter" ? -Infinity : performance.now();
  }
}
