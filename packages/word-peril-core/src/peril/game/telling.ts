import { note, type Note } from "../../text/note";
import type { Cause } from "./events";
import type { EventSummary, GameView } from "./view";

const announced = (note: Note): EventSummary => ({ type: "announced", note, points: 0 });

/**
 * An event as it is told to players, or undefined to say nothing. Variants use the host's actions
 * for bookkeeping, and those must not be told as if the host had made them.
 */
export function told(
  event: EventSummary,
  step: readonly EventSummary[],
  move: Cause | undefined,
  players: readonly { name: string }[],
): EventSummary | undefined {
  const isMadeBy = (type: string): boolean =>
    move ? move.type === type && !move.isTimed : step.length === 1;
  const unlessSaid = (own: Note): EventSummary | undefined =>
    step.some(({ note }) => note) ? undefined : announced(own);
  const { name = "" } = players[event.player ?? -1] ?? {};
  const points = Math.abs(event.points);
  switch (event.type) {
    case "scoreAdjusted":
      if (isMadeBy("adjustScore")) return event;
      return unlessSaid(
        event.points < 0
          ? note("loses", "{name} loses {points}.", { name, points })
          : note("gains", "{name} gains {points}.", { name, points }),
      );
    case "turnPassed":
      if (isMadeBy("passTurn")) return event;
      return unlessSaid(
        move?.isTimed
          ? note("time-up", "Time is up for {name}.", { name })
          : note("turn-over", "The turn of {name} is over.", { name }),
      );
    case "roundSkipped":
      return isMadeBy("skipRound") ? event : announced(note("unsolved", "Nobody solved it."));
    case "activeSet":
      if (!isMadeBy("setActive")) return undefined;
      return announced(
        event.active
          ? note("is-back", "{name} is back.", { name })
          : note("sits-out", "{name} sits out.", { name }),
      );
    case "dataSet":
    case "turnSet":
    case "tilesRevealed":
    case "pointsSet":
      return undefined;
    default:
      return event;
  }
}

/** What a prompt should say of the last step, in order. An `announced` event has its own `note`. */
export function whatToTell({ last, step = last ? [last] : [], move, players }: GameView): EventSummary[] {
  return step.flatMap((event) => told(event, step, move, players) ?? []);
}
