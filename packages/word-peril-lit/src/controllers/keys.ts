import type { ReactiveController, ReactiveElement } from "lit";
import { chordOf, isComposing, textFieldOf, typedCharacter, typeInto } from "../stage/key-events";

/** Does for a key that had to wait what the browser would have done. */
function actNatively(event: KeyboardEvent, root: ShadowRoot): void {
  const target = root.activeElement;
  const field = textFieldOf(target);
  const character =
    event.key === "Enter" && field instanceof HTMLTextAreaElement ? "\n" : typedCharacter(event);
  if (event.key === "Tab") {
    const stops = [
      ...root.querySelectorAll<HTMLElement>(
        ":is(button, input, select, textarea, [tabindex]):not([tabindex='-1'], [hidden], [inert] *)",
      ),
    ];
    stops[stops.indexOf(target as HTMLElement) + (event.shiftKey ? -1 : 1)]?.focus();
  } else if (field && (character || event.key === "Backspace")) {
    typeInto(field, character ? field.value + character : field.value.slice(0, -1));
  } else if (target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key)) target.click();
}

/** What a key does now, if it does anything. */
export type KeyEffect = (() => void) | undefined;

export interface KeyMap {
  /** The chords that some screen answers to, besides typing. */
  readonly chords: readonly string[];
  /** The next screen is on its way, and keys are meant for that one. */
  isWaiting(): boolean;
  effectOf(event: KeyboardEvent, focus: Element | null): KeyEffect;
}

/** Hears the keys. Those that come while the next screen waits for storage are held, and then played in order. */
export class KeysController implements ReactiveController {
  readonly #held: KeyboardEvent[] = [];

  constructor(
    private readonly host: ReactiveElement & { renderNow(): void },
    private readonly map: KeyMap,
  ) {
    host.addController(this);
    host.addEventListener("keydown", (event) => this.#hold(event), { capture: true });
    host.addEventListener("keydown", (event) => this.#press(event));
  }

  hostUpdated(): void {
    if (this.#held.length > 0) queueMicrotask(() => this.#playHeld());
  }

  #hold(event: KeyboardEvent): void {
    if (isComposing(event) || (this.#held.length === 0 && !this.map.isWaiting())) return;
    const canWait = [...this.map.chords, "Tab", "Shift+Tab", "Backspace"].includes(chordOf(event));
    if (!canWait && typedCharacter(event) === undefined) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) this.#held.push(event);
  }

  /** Says whether the key did anything. */
  #press(event: KeyboardEvent): boolean {
    const effect = !isComposing(event) && this.map.effectOf(event, this.host.shadowRoot!.activeElement);
    if (!effect) return false;
    event.preventDefault();
    if (!event.repeat) effect();
    // The next key may come before the next frame, and must find the new screen.
    this.host.renderNow();
    return true;
  }

  #playHeld(): void {
    while (this.#held.length > 0 && !this.map.isWaiting()) {
      const event = this.#held.shift()!;
      if (!this.#press(event)) actNatively(event, this.host.shadowRoot!);
      this.host.renderNow();
    }
  }
}
