import type { EventSummary, GameView } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";
import { textOf } from "../../locales/own-strings";

/** Describes an event, taking the player's name from `players`. */
export function tell(event: EventSummary, players: GameView["players"], strings: PerilStrings): string {
  return event.note
    ? textOf(strings, event.note)
    : strings.happened(event, players[event.player ?? -1]?.name ?? "");
}
