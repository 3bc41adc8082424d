import { chordOf, isComposing, textFieldOf, typedCharacter } from "../shared/keys";
import { offeredCommands, runCommand } from "./commands";
import type { Desk } from "./desk";
import { clearSolveBar, submitSolveBar } from "./parts/solve-bar";

/** Whether a key belongs to the control that has the focus. */
function isForControl(chord: string, event: KeyboardEvent, target: Element | null): boolean {
  if (target instanceof HTMLButtonElement) return chord === "Enter";
  const field = textFieldOf(target);
  if (!field) return false;
  if (/^Ctrl\+(Shift\+)?Z$/.test(chord)) return field.value !== "";
  return typedCharacter(event) !== undefined || /^Shift\+(Arrow|End)/.test(chord);
}

/** Leaves a field as typing would have. */
function typeInto(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  field.focus();
  field.value = text;
  field.dispatchEvent(new Event("input"));
}

/** What a key does now, if it does anything. */
function effectOf(event: KeyboardEvent, target: Element | null, desk: Desk): (() => void) | undefined {
  if (isComposing(event)) return undefined;
  const chord = chordOf(event);
  if (desk.panel) return chord === "Escape" ? () => desk.openPanel(undefined) : undefined;
  if (target instanceof HTMLInputElement && target.name === "solve") {
    if (chord === "Enter") return () => submitSolveBar(target, desk);
    if (chord === "Escape") return () => clearSolveBar(target, desk);
  }
  if (isForControl(chord, event, target)) return undefined;
  const command = offeredCommands(desk).find(({ keys }) => keys.includes(chord));
  if (command) return () => runCommand(command, desk);
  const letter = typedCharacter(event);
  // A host who types the first name without Tab should not lose it.
  const firstName = target?.querySelector<HTMLInputElement>(".names input");
  if (letter?.trim() && firstName?.value === "") return () => typeInto(firstName, letter);
  if (desk.snapshot.screen !== "round" || !letter) return undefined;
  if (/\p{L}/u.test(letter)) return () => desk.send({ type: "guessLetter", letter });
  // Space would scroll the page from under the game.
  return letter === " " && !(target instanceof HTMLButtonElement) ? () => undefined : undefined;
}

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

/**
 * Turns keys into commands. What a key means depends on the screen, so keys that come while the next
 * screen waits for storage are held, and then played in order.
 */
export class Keyboard {
  #held: KeyboardEvent[] = [];

  constructor(
    private readonly desk: () => Desk,
    private readonly root: ShadowRoot,
    private readonly renderNow: () => void,
  ) {}

  press(event: KeyboardEvent): void {
    const desk = this.desk();
    const canWait =
      typedCharacter(event) !== undefined ||
      /^(Tab|Enter|Escape|Backspace|Pause|F[2489]|Shift\+\w+|Ctrl\+(Shift\+)?Z)$/.test(chordOf(event));
    if (canWait && !isComposing(event) && (this.#held.length > 0 || this.#isWaiting(desk))) {
      event.preventDefault();
      if (!event.repeat) this.#held.push(event);
      return;
    }
    const effect = effectOf(event, this.root.activeElement, desk);
    if (!effect) return;
    event.preventDefault();
    if (event.repeat) return;
    effect();
    this.renderNow();
  }

  playHeldKeys(): void {
    while (this.#held.length > 0) {
      const desk = this.desk();
      if (this.#isWaiting(desk)) return;
      const event = this.#held.shift()!;
      const effect = effectOf(event, this.root.activeElement, desk);
      if (effect) effect();
      else actNatively(event, this.root);
      this.renderNow();
    }
  }

  #isWaiting({ snapshot, loader, panel, editor }: Desk): boolean {
    return snapshot.busy || loader.isReading || (panel === "editor" && !editor);
  }
}
