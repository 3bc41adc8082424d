import { html, nothing, type TemplateResult } from "lit";
import { minutesAndSeconds } from "../../shared/controls";
import type { Scene } from "../desk";

/** The set, the puzzles left and the clock, during a game. */
export function statusLine({ snapshot: { set, view, clock }, strings }: Scene): TemplateResult {
  if (!view) return html``;
  return html`<div class="status">
    ${
      clock
        ? html`<span
            class="clock ${clock.secondsLeft <= 90 ? "problem" : ""}"
            part="clock"
            role="timer"
            aria-label=${strings.clock}
          >
            ${minutesAndSeconds(clock.secondsLeft)}${clock.paused ? html` <small>${strings.paused}</small>` : nothing}
          </span>`
        : nothing
    }
    ${set ? html`<b class="one-line" part="title">${set.title}</b><span class="left muted">${strings.puzzlesLeft(set.left)}</span>` : nothing}
  </div>`;
}
