import { html, nothing, type TemplateResult } from "lit";
import { limits } from "word-peril-core";
import { minutesAndSeconds } from "../../../stage/labels";
import { controlText, type Scene } from "../scene";
import { ownLogo } from "./titles";

/** The "paused" label. A spin also pauses play, but needs no label. */
export const pausedMark = ({ snapshot: { holds = [] }, strings }: Scene): unknown =>
  holds.some((hold) => hold !== "spin")
    ? html`<b class="paused" part="paused" role="status">${strings.paused}</b>`
    : nothing;

/** The set, the puzzles left and the clock, during a game. */
export function statusLine(scene: Scene): TemplateResult {
  const {
    snapshot: { set, view, clock, settings, round = 0 },
    controls,
    strings,
  } = scene;
  if (!view) return html``;
  // On a screen with the large logo, that slot comes first and takes the page's logo.
  return html`<slot name="logo" class="small"
      >${view.roundNumber > 0 ? ownLogo(settings.look) : nothing}</slot
    >
    <div class="status">
      ${
        clock
          ? html`<span
              class="clock ${clock.secondsLeft <= limits.shortTime ? "problem" : ""}"
              part="clock"
              role="timer"
              aria-label=${strings.clock}
            >
              ${minutesAndSeconds(clock.secondsLeft)}
            </span>`
          : nothing
      }
      ${pausedMark(scene)}
      ${set ? html`<b class="one-line" part="title">${settings.eventTitle || set.title}</b><span class="left muted">${settings.rounds && round ? strings.roundNumber(round, settings.hostless ? Math.min(settings.rounds, round + set.left) : settings.rounds) : strings.puzzlesLeft(set.left)}</span>` : nothing}
      ${controls.title && view.round ? html`<b class="left kind" part="round-title">${controlText(scene, "title")}</b>` : nothing}
    </div>`;
}
