import type { Listeners } from "./listeners";

/** What a session's `onEvent` hears. `start` comes with a person's first move, and `end` once each time a game ends. */
export type SessionEvent<View, Happening> =
  | { type: "start"; view: View }
  | { type: "move"; events: readonly Happening[] }
  | { type: "end"; view: View };

/** The options that the sessions of all three games have. */
export interface CommonOptions<Event> {
  /** Refuses the `choose…` commands, except for a player's own name, sound, keyboard and aim. */
  locked?: boolean;
  /** Hears when a game starts, of each move, and when the game ends. */
  onEvent?(event: Event): void;
}

/** Feeds `onEvent` from a runtime's snapshots. */
export function reportEvents<Snapshot, Event>(
  { observers, getSnapshot }: { observers: Listeners; getSnapshot(): Snapshot },
  eventsBetween: (before: Snapshot, now: Snapshot) => Event[],
  onEvent: ((event: Event) => void) | undefined,
): void {
  if (!onEvent) return;
  let before = getSnapshot();
  // Shared by every call, so that a command that `onEvent` sends is told of after the events that are still due.
  const due: Event[] = [];
  observers.add(() => {
    due.push(...eventsBetween(before, (before = getSnapshot())));
    while (due.length > 0) onEvent(due.shift()!);
  });
}
