import type { KeyEffect } from "../controllers/keys";
import { chordOf, focusStage, textFieldOf, typedCharacter, typeInto } from "../stage/key-events";
import { offeredCommands, runCommand } from "./commands";
import { clearSolveBar, submitSolveBar } from "./parts/solve-bar";
import type { HostScene } from "./scene";

/** Whether a key belongs to the control that has the focus. */
function isForControl(chord: string, event: KeyboardEvent, target: Element | null): boolean {
  if (target instanceof HTMLButtonElement) return chord === "Enter";
  const field = textFieldOf(target);
  if (!field) return false;
  if (/^Ctrl\+(Shift\+)?Z$/.test(chord)) return field.value !== "";
  return typedCharacter(event) !== undefined || /^Shift\+(Arrow|End)/.test(chord);
}

/** What a key does on the host's screen. */
export function hostKeyEffect(event: KeyboardEvent, focus: Element | null, scene: HostScene): KeyEffect {
  const { snapshot, send } = scene;
  const chord = chordOf(event);
  if (snapshot.panel) return chord === "Escape" ? () => send({ type: "openPanel" }) : undefined;
  if (focus instanceof HTMLInputElement && focus.name === "solve") {
    if (chord === "Enter") return () => submitSolveBar(focus, scene);
    if (chord === "Escape") return () => clearSolveBar(focus);
  }
  if (isForControl(chord, event, focus)) return undefined;
  const command = offeredCommands(snapshot).find(({ keys }) => keys.includes(chord));
  if (command) {
    return () => {
      focusStage(focus);
      runCommand(command, scene);
    };
  }
  const letter = typedCharacter(event);
  // A host who types the first name without Tab should not lose it.
  const firstName = focus?.querySelector<HTMLInputElement>(".names input");
  if (letter?.trim() && firstName?.value === "") return () => typeInto(firstName, letter);
  if (snapshot.screen !== "round" || !letter) return undefined;
  if (/\p{L}/u.test(letter)) return () => send({ type: "guessLetter", letter });
  // Space would scroll the page from under the game.
  return letter === " " && !(focus instanceof HTMLButtonElement) ? () => undefined : undefined;
}
