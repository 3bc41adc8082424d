import type { Diagnostic, EventSummary, GameView, StorageError } from "word-peril-core";

export interface StageEvents {
  "word-peril-error": CustomEvent<Diagnostic[]>;
}

/** A game's events, by the type of its view. */
export interface GameEvents<View> extends StageEvents {
  "word-peril-change": CustomEvent<View>;
  "word-peril-end": CustomEvent<View>;
}

/** Word Peril's events, on the host's page and on a phone. */
export interface ShowEvents extends GameEvents<GameView> {
  "word-peril-move": CustomEvent<{ events: readonly EventSummary[] }>;
}

export function emit(element: HTMLElement, type: string, detail?: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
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
