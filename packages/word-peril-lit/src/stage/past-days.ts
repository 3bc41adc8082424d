import { css, html, type TemplateResult } from "lit";
import type { DailyStatus } from "word-peril-core";
import type { SharedStrings } from "../locales/en";
import { spokenDate } from "./daily";

const dayLength = 86_400_000;
const daysShown = 35;

/** The last five weeks as buttons, and a field for any earlier day. */
export function pastDays(
  { today, results }: DailyStatus,
  strings: SharedStrings,
  language: string,
  play: (date: string) => void,
): TemplateResult {
  const dates = Array.from({ length: daysShown }, (_, index) =>
    new Date(Date.parse(today) - (daysShown - 1 - index) * dayLength).toISOString().slice(0, 10),
  );
  const day = (date: string): TemplateResult => {
    const mark = date in results ? (results[date] ? "✓" : "✗") : "";
    return html`<button
      type="button"
      part="button"
      data-date=${date}
      aria-label=${`${spokenDate(date, language, { dateStyle: "long" })} ${mark}`.trim()}
      @click=${() => play(date)}
    >
      ${Number(date.slice(8))}${mark}
    </button>`;
  };
  const choose = (event: SubmitEvent): void => {
    event.preventDefault();
    play((event.target as HTMLFormElement).querySelector("input")!.value);
  };
  return html`<div class="days">
      ${dates.slice(0, 7).map((date) => html`<span class="muted" aria-hidden="true">${spokenDate(date, language, { weekday: "short" })}</span>`)}
      ${dates.map(day)}
    </div>
    <form class="row" @submit=${choose}>
      <input part="input" type="date" required min="1970-01-01" max=${today} aria-label=${strings.pastDays} />
      <button part="button">${strings.playDay}</button>
    </form>`;
}

export const pastDaysStyles = css`
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25em;
    margin-bottom: 0.6em;
    text-align: center;
  }
  .days button {
    justify-content: center;
    min-width: 0;
    padding-inline: 0;
  }
  .days button:last-child {
    border-color: var(--_accent);
  }
`;
