import { html, nothing, type TemplateResult } from "lit";
import type { sharedStrings } from "./strings";

export interface Button {
  label: string;
  press(): void;
  /** The key as it is shown, and as `aria-keyshortcuts` spells it. */
  key?: { shown: string; chord: string };
  primary?: boolean;
  disabled?: boolean;
}

/** Uses `aria-disabled`, because a button that becomes truly disabled drops the focus. */
export function button({ label, press, key, primary, disabled }: Button): TemplateResult {
  return html`<button
    type="button"
    part=${primary ? "button primary-button" : "button"}
    class=${primary ? "primary" : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-keyshortcuts=${key?.chord.replace("Ctrl", "Control") ?? nothing}
    @click=${() => disabled || press()}
  >
    ${label}${key && html`<kbd aria-hidden="true">${key.shown}</kbd>`}
  </button>`;
}

export function closeButton(strings: typeof sharedStrings, press: () => void): Button {
  return { label: strings.close, press, key: { chord: "Escape", shown: strings.key("Escape") } };
}

/** A dialog within the stage. A native modal one would also block the page around the game. */
export function panel(title: string, body: unknown, buttons: Button[]): TemplateResult {
  return html`<div class="backdrop">
    <div class="panel" part="panel" role="dialog" aria-label=${title}>
      <h2>${title}</h2>
      <div class="panel-body" role="group" aria-label=${title} tabindex="0" data-focus>${body}</div>
      <div class="row">${buttons.map(button)}</div>
    </div>
  </div>`;
}

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function select<T extends string>(
  value: T,
  options: [T, string][],
  change: (value: T) => void,
): TemplateResult {
  return html`<select
    part="input"
    @change=${(event: Event) => change((event.target as HTMLSelectElement).value as T)}
  >
    ${options.map(([each, label]) => html`<option value=${each} .selected=${each === value}>${label}</option>`)}
  </select>`;
}

export function checkbox(checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<input
    type="checkbox"
    .checked=${checked}
    @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
  />`;
}

/** A value that is not allowed is explained by the browser, and the old one comes back. */
export function numberInput(
  value: number,
  [min, max]: [number, number],
  change: (value: number) => void,
  { disabled = false, step = "1" } = {},
): TemplateResult {
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.reportValidity()) change(input.valueAsNumber);
  };
  const restore = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (!input.validity.valid && input.getRootNode() instanceof ShadowRoot) input.value = String(value);
  };
  return html`<input
    part="input"
    type="number"
    required
    min=${min}
    max=${max}
    step=${step}
    .value=${String(value)}
    ?disabled=${disabled}
    @change=${commit}
    @blur=${restore}
  />`;
}

export function leftBehindNotice(strings: typeof sharedStrings, press: () => void): TemplateResult {
  return html`<p class="notice" part="notice">
    ${strings.leftBehind} ${button({ label: strings.openLeftBehind, press })}
  </p>`;
}
