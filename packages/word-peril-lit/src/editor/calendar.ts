import { html, type TemplateResult } from "lit";
import type { Calendar } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { spokenDate } from "../stage/daily";

/** What plays on each of the next days, and where the list runs out. */
export function calendarTable(
  { days, runsOutOn, warning: crowded }: Calendar,
  strings: EditorStrings,
  language: string,
): TemplateResult {
  const named = (date: string): string =>
    spokenDate(date, language, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
  const firstEmpty = days.find(({ answers }) => answers.length === 0);
  const warning = firstEmpty
    ? strings.nothingOn(named(firstEmpty.date))
    : runsOutOn && strings.runsOutOn(named(runsOutOn));
  return html`<p role="status">
      <b>${warning} ${crowded && strings.diagnostic({ severity: "warning", ...crowded })}</b>
    </p>
    <div class="rows" tabindex="0" role="group" aria-label=${strings.calendar}>
      <table>
        ${days.map(
          ({ date, answers, isDated, isRepeat }) =>
            html`<tr class=${isRepeat ? "muted" : ""}>
              <th scope="row">${named(date)}</th>
              <td>
                ${isDated ? html`<b>${answers.join(", ")}</b>` : answers.join(", ") || "–"}${isRepeat && answers.length > 0 ? " ↻" : ""}
              </td>
            </tr>`,
        )}
      </table>
    </div>`;
}
