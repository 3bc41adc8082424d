import { html, type TemplateResult } from "lit";
import { typedMove } from "word-peril-core";
import { button } from "../../../stage/controls";
import { focusStage } from "../../../stage/key-events";
import { typesWhole, type Scene } from "../scene";

export function clearSolveBar(input: HTMLInputElement): void {
  input.value = "";
  if (input.closest(".solve-bar")!.contains((input.getRootNode() as ShadowRoot).activeElement))
    focusStage(input);
}

export function submitSolveBar(input: HTMLInputElement, scene: Scene): void {
  const text = input.value;
  if (!scene.available.includes("solve")) return;
  clearSolveBar(input);
  scene.send(typesWhole(scene) ? { type: "solve", text } : typedMove(text));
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
      placeholder=${typesWhole(scene) ? strings.wholeAnswer : strings.solvePlaceholder}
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
