import type { Result } from "../results/result";
import type { Listeners } from "./listeners";

/** What a session's `onEvent` hears. `start` comes with a person's first move, and `end` once each time a game ends. */
export type SessionEvent<View, Happening> =
  | { type: "start"; view: View }
  | { type: "move"; events: readonly Happening[] }
  | { type: "end"; view: View };

/** What `onEvent` is given. An `end` also has a result for each player, which no snapshot holds. */
export type HeardEvent<Event> = Event extends { type: "end" } ? Event & { results: Result[] } : Event;

/** The options that the sessions of all three games have. */
export interface CommonOptions<Event> {
  /** Refuses the `choose…` commands, except for a player's own name, sound, keyboard and aim. */
  locked?: boolean;
  /** Called when a game starts, after each move, and when the game ends. */
  onEvent?(event: HeardEvent<Event>): void;
}

/** Feeds `onEvent` from a runtime's snapshots. */
export function reportEvents<Snapshot, Event extends { type: string }>(
  { observers, getSnapshot }: { observers: Listeners; getSnapshot(): Snapshot },
  eventsBetween: (before: Snapshot, now: Snapshot) => Event[],
  getResults: () => Result[],
  onEvent: ((event: HeardEvent<Event>) => void) | undefined,
): void {
  if (!onEvent) return;
  let before = getSnapshot();
  // One queue for all calls, so that events stay in order when `onEvent` itself sends a command.
  const due: HeardEvent<Event>[] = [];
  observers.add(() => {
    for (const event of eventsBetween(before, (before = getSnapshot())))
      due.push((event.type === "end" ? { ...event, results: getResults() } : event) as HeardEvent<Event>);
    while (due.length > 0) onEvent(due.shift()!);
  });
}
