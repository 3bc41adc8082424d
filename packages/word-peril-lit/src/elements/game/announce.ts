import type { SessionSnapshot } from "word-peril-core";
import { emit } from "../../stage/events";

/** Tells the page of a change to the game. One that is first seen in mid-play, as after a reload, has no move to tell of. */
export function announce(
  element: HTMLElement,
  { view, steps = [] }: SessionSnapshot,
  isFirstSight: boolean,
): void {
  if (!view) return;
  for (const events of isFirstSight ? [] : steps) emit(element, "word-peril-move", { events });
  emit(element, "word-peril-change", isFirstSight ? { ...view, last: undefined, step: undefined } : view);
  if (view.phase === "over" && !isFirstSight) emit(element, "word-peril-end", view);
}
