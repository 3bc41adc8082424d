import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** A drop-down list. `name` labels it for screen readers when it is not inside a `field`. */
export function select<T extends string>(
  value: T,
  options: [T, string][],
  change: (value: T) => void,
  name?: string,
): TemplateResult {
  return html`<select
    part="input"
    aria-label=${name ?? nothing}
    @change=${(event: Event) => change((event.target as HTMLSelectElement).value as T)}
  >
    ${options.map(([each, label]) => html`<option value=${each} .selected=${live(each === value)}>${label}</option>`)}
  </select>`;
}

export function checkbox(checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<input
    type="checkbox"
    .checked=${live(checked)}
    @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
  />`;
}

/** A number field. If the value is invalid, Enter says why, and leaving the field restores the old one. */
export function numberInput(
  value: number,
  [min, max]: [number, number],
  change: (value: number) => void,
  { disabled = false, step = "1" } = {},
): TemplateResult {
  // Not on `change`, which comes with every press of an arrow.
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (event.type === "keydown" && (event as KeyboardEvent).key !== "Enter") return;
    if (input.validity.valid) return input.valueAsNumber === value ? undefined : change(input.valueAsNumber);
    if (event.type === "keydown") input.reportValidity();
    else input.value = String(value);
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
    @keydown=${commit}
    @blur=${commit}
  />`;
}

export const fieldStyles = css`
  input[type="checkbox"] {
    width: 1.4em;
    height: 1.4em;
    accent-color: var(--_accent);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
    gap: 0.6em 2em;
  }
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    text-align: start;
  }
  .field > :is([type="number"], select) {
    flex: none;
    width: 8em;
  }
`;
