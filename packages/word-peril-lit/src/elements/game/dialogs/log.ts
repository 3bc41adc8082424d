import { html, type TemplateResult } from "lit";
import type { LogEntry } from "word-peril-core";
import type { PerilStrings } from "../../../locales/en";
import { clueIn } from "../../../stage/labels";
import { tell } from "../tell";

/** An entry in words, with the name that its player had then. */
export function told(
  { told: event, move, round, clue, answer, typed, players }: LogEntry,
  strings: PerilStrings,
): string {
  if (!event) return "";
  return [
    clue === undefined ? tell(event, players, strings) : strings.logRound(round, clueIn(clue, strings)),
    answer && strings.itWas(answer),
    typed && strings.typed(typed),
    move?.by && `(${move.by})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The game so far, newest first, with each score that changed. A column for each player would not fit a phone. */
export function logList(log: readonly LogEntry[], strings: PerilStrings): TemplateResult {
  const row = (entry: LogEntry, index: number, entries: LogEntry[]): TemplateResult => {
    const changed = entry.players.filter(
      ({ score }, player) => score !== (entries[index - 1]?.players[player]?.score ?? 0),
    );
    return html`<li>
      ${told(entry, strings)}
      ${changed.map(({ name, score }) => html`<small class="muted">${strings.scoreOf(name)}: ${score}</small>`)}
    </li>`;
  };
  const rows = log.filter((entry) => told(entry, strings)).map(row);
  if (rows.length === 0) return html`<p>${strings.emptyLog}</p>`;
  return html`<p class="muted">${strings.newestFirst}</p>
    <ol class="log">
      ${rows.reverse()}
    </ol>`;
}
