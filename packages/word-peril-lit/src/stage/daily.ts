import { html, nothing } from "lit";
import type { DailyStatus, Streak } from "word-peril-core";
import type { SharedStrings } from "../locales/en";

export const spokenDate = (date: string, language: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });

/** The streak and the practice label, for the result of a daily game. */
export function dailyLines(
  { daily, streak }: { daily?: DailyStatus; streak?: Streak },
  strings: SharedStrings,
): unknown {
  if (!daily || !streak) return nothing;
  return html`<p class="streak" part="streak">
    ${daily.isPractice ? html`<b>${strings.replay}</b> · ` : nothing}${strings.streak(streak.current, streak.best)}
  </p>`;
}
