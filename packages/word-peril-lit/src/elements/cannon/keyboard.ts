import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { SessionSnapshot } from "word-peril-core/cannon";
import type { CannonStrings } from "../../locales/en";

const signs: Record<string, string> = { Backspace: "⌫", Enter: "↵" };
const fingerLengths = [20, 30, 34, 29];
/** A finger's position on its hand, from 0 (little finger) to 3 (index finger). */
const fromOutside = (finger: number): number => Math.min(finger, 7 - finger);

function hand(isRight: boolean, used: number | undefined): TemplateResult {
  const fingers = fingerLengths.map((length, index) => {
    const isUsed = used === (isRight ? 7 - index : index);
    return svg`<rect class=${isUsed ? `used finger-${index}` : nothing} x=${4 + index * 13} y=${40 - length} width="11" height=${length + 10} rx="5.5" fill="currentColor" />`;
  });
  return html`<svg class=${isRight ? "hand right" : "hand"} viewBox="0 0 72 72" aria-hidden="true">
    ${fingers}
    <path d="M4 42h50v10l8-11a5 5 0 0 1 8 6L54 70H16A12 12 0 0 1 4 58z" fill="currentColor" />
  </svg>`;
}

/** A picture of the keys, with the next one and its finger marked. */
export function keyboard(
  rows: NonNullable<SessionSnapshot["keyboard"]>,
  nextKey: string | undefined,
  strings: CannonStrings,
): TemplateResult {
  const next = rows.flat().find(({ key }) => key === nextKey);
  const name =
    nextKey === "Enter"
      ? strings.enterKey
      : nextKey === "Backspace"
        ? strings.backspaceKey
        : nextKey?.toUpperCase();
  return html`<div class="keyboard" part="keyboard">
    <p class="next-key" role="status">
      ${next ? strings.nextKey(name!, strings.finger(next.finger)) : nothing}
    </p>
    ${hand(false, next?.finger)}
    <div aria-hidden="true">
      ${rows.map((row) => html`<div class="keys">${row.map((each) => html`<span class="${each === next ? "next" : ""} ${each.isTaught ? `finger-${fromOutside(each.finger)}` : ""}">${signs[each.key] ?? each.key.toUpperCase()}</span>`)}</div>`)}
    </div>
    ${hand(true, next?.finger)}
  </div>`;
}

export const keyboardStyles = css`
  .keyboard {
    display: grid;
    grid-template-columns: auto auto auto;
    justify-content: center;
    align-items: center;
    gap: 0.2em 1em;
  }
  .next-key {
    grid-column: 1 / -1;
    min-height: 1.3em;
    font-size: 1.2em;
    font-weight: 800;
  }
  .keys {
    display: flex;
    gap: 0.2em;
    margin-top: 0.2em;
  }
  .keys:nth-child(2) {
    padding-left: 0.5em;
  }
  .keys:nth-child(3) {
    padding-left: 1.4em;
  }
  .keys span {
    width: 1.9em;
    border-radius: 0.3em;
    line-height: 1.75em;
    font-weight: 700;
    color: var(--_muted);
    box-shadow: inset 0 0 0 1px var(--_line);
  }
  .keys [class*="finger"] {
    color: #111a45;
    background: var(--_finger);
  }
  .finger-0 {
    --_finger: #f9a8d4;
  }
  .finger-1 {
    --_finger: #fcd34d;
  }
  .finger-2 {
    --_finger: #86efac;
  }
  .finger-3 {
    --_finger: #93c5fd;
  }
  .keys .next {
    outline: 0.22em solid var(--_text);
    scale: 1.2;
  }
  .hand {
    width: 5.5em;
    color: color-mix(in srgb, var(--_text) 18%, var(--_panel));
  }
  .hand.right {
    scale: -1 1;
  }
  .hand .used {
    fill: var(--_finger);
    stroke: var(--_text);
    stroke-width: 2;
  }
  @container stage (aspect-ratio < 1) {
    .keyboard {
      gap: 0.2em 0.3em;
      font-size: 0.75em;
    }
    .hand {
      width: 3.6em;
    }
  }
  /* Above a tablet's own keyboard there is room only for the words. */
  @container stage (height < 440px) {
    .keyboard {
      grid-column: 1 / -1;
    }
    .keyboard > :not(p) {
      display: none;
    }
  }
`;
