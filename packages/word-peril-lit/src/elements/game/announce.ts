import { eventsBetween, type SessionSnapshot } from "word-peril-core";
import { emitGameEvents } from "../../stage/events";

/** Fires the DOM events for a change of game. A game that was just resumed fires no move events. */
export function announce(
  element: HTMLElement,
  before: SessionSnapshot | undefined,
  now: SessionSnapshot,
): void {
  const { view, revision, notice } = now;
  if (!view || (revision === before?.revision && before.view)) return;
  if (before && notice?.code !== "resumed") emitGameEvents(element, eventsBetween(before, now), view);
  else emitGameEvents(element, [], { ...view, last: undefined, step: undefined });
}
