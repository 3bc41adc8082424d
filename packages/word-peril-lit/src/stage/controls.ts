import { html, nothing, type TemplateResult } from "lit";
import type { SharedStrings } from "../locales/en";
import type { Table } from "./output";

export interface Button {
  /** Its key in the strings, which also names its part. */
  name: string;
  label: string;
  press(): void;
  /** The key as it is shown, and as `aria-keyshortcuts` spells it. */
  key?: { shown: string; chord: string };
  primary?: boolean;
  disabled?: boolean;
  /** Quick presses each count, as on a keyboard. */
  repeats?: boolean;
}

/** Uses `aria-disabled`, because a button that becomes truly disabled drops the focus. */
export function button({ name, label, press, key, primary, disabled, repeats }: Button): TemplateResult {
  return html`<button
    type="button"
    part="button ${name.replace(/[A-Z]/g, "-$&").toLowerCase()}-button${primary ? " primary-button" : ""}"
    ?data-repeats=${repeats}
    class=${primary ? "primary" : nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-keyshortcuts=${key?.chord.replace("Ctrl", "Control") ?? nothing}
    @click=${() => disabled || press()}
  >
    ${label}${key && html`<kbd aria-hidden="true">${key.shown}</kbd>`}
  </button>`;
}

export function closeButton(strings: SharedStrings, press: () => void): Button {
  return {
    name: "close",
    label: strings.close,
    press,
    key: { chord: "Escape", shown: strings.key("Escape") },
  };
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

export function leftBehindNotice(strings: SharedStrings, press: () => void): TemplateResult {
  return html`<p class="notice" part="notice">
    ${strings.leftBehind} ${button({ name: "openLeftBehind", label: strings.openLeftBehind, press })}
  </p>`;
}

/** One of a few choices, all in sight. */
export function segments<T extends string | number>(
  label: string,
  value: T,
  options: [T, string][],
  change: (value: T) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    <span class="muted" aria-hidden="true">${label}</span>
    ${options.map(([each, text]) => html`<label part="choice"><input type="radio" name=${label} .checked=${each === value} @change=${() => change(each)} />${text}</label>`)}
  </div>`;
}

/** Shows only while keys would go elsewhere. */
export function focusHint(strings: SharedStrings): TemplateResult {
  return html`<p class="hint" part="hint">${strings.clickToType}</p>`;
}

export function notice(text: string): TemplateResult {
  return html`<p class="notice problem" part="notice" role="alert">${text}</p>`;
}

export function table([head = [], ...rows]: Table): TemplateResult {
  const row = (cells: Table[number]): TemplateResult =>
    html`<tr>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
    <tr>
      ${head.map((name) => html`<th>${name}</th>`)}
    </tr>
    ${rows.map(row)}
  </table>`;
}

/** Text that can be copied by hand, where the browser will not do it. */
export function textToCopy(text: string, label: string): TemplateResult {
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<textarea
    part="input"
    readonly
    rows="3"
    aria-label=${label}
    .value=${text}
    @focus=${select}
  ></textarea>`;
}
