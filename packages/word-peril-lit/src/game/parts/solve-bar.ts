import { html, type TemplateResult } from "lit";
import { button } from "../../shared/controls";
import type { Desk } from "../desk";

export function clearSolveBar(input: HTMLInputElement, desk: Desk): void {
  input.value = "";
  desk.refocus();
}

export function submitSolveBar(input: HTMLInputElement, desk: Desk): void {
  const text = input.value;
  clearSolveBar(input, desk);
  desk.send({ type: "solve", text });
}

export function solveBar(desk: Desk): TemplateResult {
  const { strings } = desk;
  const submit = (event: Event): void => {
    const input = (event.currentTarget as HTMLElement).querySelector("input")!;
    if (!(event.target as HTMLElement).closest("button")) return;
    if (input.value) submitSolveBar(input, desk);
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
    <span class="solve-help muted" aria-hidden="true">${strings.solveHelp}</span>
    ${button({ label: strings.solve, press: () => undefined })}
  </div>`;
}
