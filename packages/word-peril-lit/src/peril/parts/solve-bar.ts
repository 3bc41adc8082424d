import { html, type TemplateResult } from "lit";
import { button } from "../../stage/controls";
import { focusStage } from "../../stage/key-events";
import type { Scene } from "../scene";
import { mayPlay, pressLetter } from "../turn";

export function clearSolveBar(input: HTMLInputElement): void {
  input.value = "";
  focusStage(input);
}

export function submitSolveBar(input: HTMLInputElement, scene: Scene): void {
  const text = input.value;
  if (!mayPlay(scene)) return;
  clearSolveBar(input);
  // A phone has no other place to type a letter.
  if (/^\p{L}$/u.test(text.trim())) pressLetter(scene, text.trim());
  else scene.send({ type: "solve", text });
}

export function solveBar(scene: Scene): TemplateResult {
  const { strings } = scene;
  const submit = (event: Event): void => {
    const input = (event.currentTarget as HTMLElement).querySelector("input")!;
    if (!(event.target as HTMLElement).closest("button")) return;
    if (input.value) submitSolveBar(input, scene);
    else input.focus();
  };
  // Autocomplete is off so that the browser never offers an earlier answer to the room.
  return html`<div class="solve-bar" @click=${submit}>
    <input
      name="solve"
      part="input solve-bar"
      aria-label=${strings.solve}
      aria-description=${strings.solveHelp}
      placeholder=${strings.solvePlaceholder}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
    />
    <span class="solve-help" aria-hidden="true">${strings.solveHelp}</span>
    ${button({ name: "solve", label: strings.solve, press: () => undefined })}
  </div>`;
}
