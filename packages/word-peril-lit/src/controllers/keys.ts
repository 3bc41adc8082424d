import type { ReactiveController, ReactiveElement } from "lit";
import { doublePressTime } from "../stage/double-press";
import { chordOf, isComposing, textFieldOf, typedCharacter, typeInto } from "../stage/key-events";

/** Imitates the browser's default action for a queued key, since the real one was prevented. */
function actNatively(event: KeyboardEvent, root: ShadowRoot): void {
  const target = root.activeElement;
  const field = textFieldOf(target);
  const character =
    (field instanceof HTMLTextAreaElement && { Enter: "\n", Tab: "\t" }[chordOf(event)]) ||
    typedCharacter(event);
  if (event.key === "Tab" && !character) {
    const stops = [
      ...root.querySelectorAll<HTMLElement>(
        ":is(button, input, select, textarea, [tabindex]):not([tabindex='-1'], [hidden], [inert] *)",
      ),
    ];
    stops[stops.indexOf(target as HTMLElement) + (event.shiftKey ? -1 : 1)]?.focus();
  } else if (field && (character || event.key === "Backspace")) {
    typeInto(field, character ? field.value + character : field.value.slice(0, -1));
  } else if (target instanceof HTMLSelectElement) {
    const next = target.options[target.selectedIndex + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0)];
    if (!next || next.selected) return;
    next.selected = true;
    target.dispatchEvent(new Event("change"));
  } else if (target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key)) target.click();
}

/** What a key does now, if it does anything. */
export type KeyEffect = (() => void) | undefined;

/** An effect that swallows a key, so that neither the browser nor the page acts on it. */
export const ignore = (): void => undefined;

export interface PastKey {
  chord: string;
  code: string;
  time: number;
  place: string | undefined;
}

export interface KeyMap {
  /** The shortcuts that any screen uses, such as "Ctrl+Z". They are queued while `isWaiting`. */
  readonly chords?: readonly string[];
  /** True while the next screen loads. Keys are queued for that screen. */
  isWaiting?(): boolean;
  /** Whether a key just pressed on the screen `from` may act again at once. Undo always may. */
  mayRepeat?(chord: string, from: string | undefined): boolean;
  /** `previous` is the key before this one. */
  effectOf(event: KeyboardEvent, focus: Element | null, previous: PastKey | undefined): KeyEffect;
}

/** Handles key presses. Those made while the next screen loads are queued, then replayed in order. */
export class KeysController implements ReactiveController {
  readonly #held: KeyboardEvent[] = [];
  #last: PastKey | undefined;

  constructor(
    private readonly host: ReactiveElement & { place: string | undefined; renderNow(): void },
    private readonly map: KeyMap,
  ) {
    host.addController(this);
    host.addEventListener("keydown", (event) => this.#isOurs(event) && this.#hold(event), { capture: true });
    host.addEventListener("keydown", (event) => this.#isOurs(event) && this.#press(event));
    host.addEventListener("pointerdown", () => (this.#last = undefined));
    // The page's own shortcuts must not take what is typed in a field.
    for (const type of ["keydown", "keypress", "keyup"] as const)
      host.addEventListener(type, (event) => this.#isTyping(event) && event.stopPropagation());
  }

  hostUpdated(): void {
    if (this.#held.length > 0) queueMicrotask(() => this.#playHeld());
  }

  #hold(event: KeyboardEvent): void {
    if (isComposing(event) || (this.#held.length === 0 && !this.map.isWaiting?.())) return;
    const canWait = [
      ...(this.map.chords ?? []),
      "Tab",
      "Shift+Tab",
      "Backspace",
      "ArrowUp",
      "ArrowDown",
    ].includes(chordOf(event));
    if (!canWait && typedCharacter(event) === undefined) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) this.#held.push(event);
  }

  /** Slotted content handles its own keys. From a slotted button, the game takes all but Enter and Space. */
  #isOurs({ target, key }: KeyboardEvent): boolean {
    return target === this.host || (target instanceof HTMLButtonElement && !["Enter", " "].includes(key));
  }

  #isTyping(event: KeyboardEvent): boolean {
    return Boolean(
      textFieldOf(this.host.shadowRoot!.activeElement) &&
      (typedCharacter(event) || event.key === "Backspace"),
    );
  }

  /** Whether this is the second half of an accidental double press. */
  #isEcho(event: KeyboardEvent): boolean {
    const last = this.#last;
    const now = {
      chord: `${this.#last?.chord === "Dead" ? "Dead, " : ""}${chordOf(event)}`,
      code: event.code,
      time: event.timeStamp,
      place: this.host.place,
    };
    const isUndo = /\+Z$|Pause/.test(now.chord);
    const isEcho =
      last?.chord === now.chord &&
      now.time - last.time < doublePressTime &&
      !this.#isTyping(event) &&
      !this.map.mayRepeat?.(now.chord, last.place) &&
      !isUndo;
    if (!isEcho && !["Shift", "Control", "AltGraph"].includes(event.key)) this.#last = now;
    return isEcho;
  }

  /** Handles a key, and returns whether the game used it. */
  #press(event: KeyboardEvent): boolean {
    if (isComposing(event)) return false;
    const focus = this.host.shadowRoot!.activeElement;
    const pressesButton = ["Enter", " "].includes(event.key) && focus?.matches("button:not([data-repeats])");
    const wanted = this.map.effectOf(event, focus, this.#last);
    const effect =
      (this.#isEcho(event) && (wanted || pressesButton)) ||
      (event.repeat && event.key === "Enter" && pressesButton)
        ? ignore
        : wanted;
    if (!effect) return false;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || event.key === "Backspace") effect();
    // The next key may come before the next frame, and must find the new screen.
    this.host.renderNow();
    return true;
  }

  #playHeld(): void {
    while (this.#held.length > 0 && !this.map.isWaiting?.()) {
      // The awaited screen may have become ready since the last render.
      this.host.renderNow();
      const event = this.#held.shift()!;
      if (!this.#press(event)) actNatively(event, this.host.shadowRoot!);
    }
  }
}
