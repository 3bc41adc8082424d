import type { Diagnostic, EventSummary, GameView, SessionEvent, StorageError } from "word-peril-core";

export interface StageEvents {
  "word-peril-error": CustomEvent<Diagnostic[]>;
}

/** A game's events, by the types of its view and of what a move causes. */
export interface GameEvents<View, Happening> extends StageEvents {
  "word-peril-start": CustomEvent<View>;
  "word-peril-move": CustomEvent<{ events: readonly Happening[] }>;
  "word-peril-change": CustomEvent<View>;
  "word-peril-end": CustomEvent<View>;
}

/** Word Peril's events, on the host's page and on a phone. */
export type ShowEvents = GameEvents<GameView, EventSummary>;

export function emit(element: HTMLElement, type: string, detail?: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Fires a session's events as DOM events. `changed` is the view, if the game has changed. */
export function emitGameEvents(
  element: HTMLElement,
  events: readonly SessionEvent<unknown, unknown>[],
  changed: unknown,
): void {
  for (const event of events)
    if (event.type !== "end")
      emit(
        element,
        `word-peril-${event.type}`,
        event.type === "move" ? { events: event.events } : event.view,
      );
  if (changed) emit(element, "word-peril-change", changed);
  for (const event of events) if (event.type === "end") emit(element, "word-peril-end", event.view);
}

export function emitError(element: HTMLElement, diagnostics: readonly Diagnostic[]): void {
  emit(element, "word-peril-error", diagnostics);
}

/** An `onError` that tells the page of each kind of storage failure once. */
export function reportStorageErrors(element: HTMLElement): (error: StorageError) => void {
  const reported = new Set<string>();
  return ({ code, message }) => {
    if (reported.size < reported.add(code).size) emitError(element, [{ severity: "warning", code, message }]);
  };
}
