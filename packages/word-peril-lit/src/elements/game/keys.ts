import type { Alphabet } from "word-peril-core";
import { ignore, type KeyEffect, type PastKey } from "../../controllers/keys";
import { chordOf, focusStage, textFieldOf, typedCharacter, typeInto } from "../../stage/key-events";
import { commandButtons } from "./commands";
import { type HostScene, pressLetter, typesWhole } from "./scene";
import { clearSolveBar, submitSolveBar } from "./screens/solve-bar";

/** Whether a key belongs to the control that has the focus. */
function isForControl(chord: string, event: KeyboardEvent, target: Element | null): boolean {
  if (target instanceof HTMLButtonElement) return chord === "Enter" || chord === "Space";
  const field = textFieldOf(target);
  if (!field) return false;
  if (/^(Ctrl\+(Shift\+)?Z$|Shift\+(Arrow|End))/.test(chord)) return field.value !== "";
  return typedCharacter(event) !== undefined || chord === "Backspace";
}

/** Outside a field, Firefox does not join a dead key to its letter, nor say which accent it was. Acute is likeliest. */
function accented(letter: string, { vowels, consonants }: Alphabet): string {
  const base = letter.toUpperCase();
  const forms = [...vowels, ...consonants].filter(
    (each) => each !== base && each.normalize("NFD")[0] === base,
  );
  return forms.find((each) => each === `${base}\u0301`.normalize()) ?? forms[0] ?? letter;
}

/** What a key does on the host's screen. */
export function hostKeyEffect(
  event: KeyboardEvent,
  focus: Element | null,
  previous: PastKey | undefined,
  scene: HostScene,
): KeyEffect {
  const {
    snapshot: { screen, view, settings },
    dialogs,
  } = scene;
  const chord = chordOf(event);
  const inDialog = dialogs.keyEffect(chord, focus);
  // Leaving a field commits what was typed in it.
  if (inDialog) return () => (focusStage(focus), inDialog());
  if (dialogs.place && dialogs.place !== "menu") return undefined;
  if (focus instanceof HTMLInputElement && focus.name === "solve") {
    if (chord === "Enter") return () => submitSolveBar(focus, scene);
    if (chord === "Escape") return () => clearSolveBar(focus);
  }
  if (isForControl(chord, event, focus)) return undefined;
  // In full screen, Esc may be the start of the long press that leaves it.
  if (chord === "Escape" && screen === "results" && document.fullscreenElement)
    return scene.page.toggleFullScreen;
  const wanted = settings.hostless && screen === "scores" && chord === "Enter" ? "N" : chord;
  // Match buzzer digits by physical key, because AZERTY needs Shift to type a digit.
  const [, digit] = (typedCharacter(event) && /^Digit(\d)$/.exec(event.code)) || [];
  const command = [
    ...commandButtons(scene, "menu"),
    ...(dialogs.place ? [] : [...commandButtons(scene), ...commandButtons(scene, "puzzles")]),
  ].find((each) => each?.keys.some((key) => key === wanted || key === digit));
  if (command) return command.disabled ? ignore : () => (focusStage(focus), command.press());
  const letter = typedCharacter(event);
  if (!letter || dialogs.place) return undefined;
  // If the host starts typing without tabbing to the first name field, type into that field.
  const firstName = focus?.querySelector<HTMLInputElement>(".names input");
  if (letter.trim() && firstName?.value === "") return () => typeInto(firstName, letter);
  const solveBar = typesWhole(scene) && focus?.querySelector<HTMLInputElement>("[name=solve]");
  const isLateBuzz = digit && previous?.code.startsWith("Digit") && event.timeStamp - previous.time < 1000;
  if (isLateBuzz && typesWhole(scene)) return ignore;
  if (solveBar && /\p{L}/u.test(letter)) return () => typeInto(solveBar, letter);
  // Space would scroll the page from under the game, and ' or / would open Firefox's quick find.
  if (!view?.round || !/\p{L}/u.test(letter)) return view && ignore;
  return () =>
    pressLetter(scene, previous?.chord.endsWith("Dead") ? accented(letter, view.round!.alphabet) : letter);
}
