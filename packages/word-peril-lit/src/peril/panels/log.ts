import { html, nothing, type TemplateResult } from "lit";
import type { LogEntry } from "word-peril-core";
import type { Strings } from "../later-strings";

/** An entry in words, with the name that its player had then. */
export function told({ event, round, clue, answer, typed, players }: LogEntry, strings: Strings): string {
  return [
    clue === undefined
      ? strings.happened(event, players[event.player ?? -1]?.name ?? "")
      : strings.logRound(round, clue),
    answer && strings.itWas(answer),
    typed && strings.typed(typed),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The game so far, newest first, with each score that changed. A column for each player would not fit a phone. */
export function logList(log: readonly LogEntry[], strings: Strings): TemplateResult {
  const row = (entry: LogEntry): TemplateResult => {
    const player = entry.event.points ? entry.players[entry.event.player!] : undefined;
    return html`<li>
      ${told(entry, strings)}
      ${player ? html`<small class="muted">${strings.scoreOf(player.name)}: ${player.score}</small>` : nothing}
    </li>`;
  };
  const rows = log.filter((entry) => told(entry, strings)).map(row);
  if (rows.length === 0) return html`<p>${strings.emptyLog}</p>`;
  return html`<p class="muted">${strings.newestFirst}</p>
    <ol class="log">
      ${rows.reverse()}
    </ol>`;
}
