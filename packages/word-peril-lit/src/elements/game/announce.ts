import { eventsBetween, type SessionSnapshot } from "word-peril-core";
import { emitGameEvents } from "../../stage/events";

/** Tells the page of a change to the game. One that is first seen in mid-play, as after a reload, has no move to tell of. */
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
