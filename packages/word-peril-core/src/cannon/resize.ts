import { crowds, measure, type Field } from "./geometry";
import type { State, Word } from "./state";

/**
 * Moves the words into a field of a new size. Each keeps its relative position, unless it must move
 * up to avoid a lower word.
 */
export function resized(state: State, field: Field): State {
  const old = state.setup.field;
  const moved = (at: number, room: number, newRoom: number): number => (room > 0 ? (at / room) * newRoom : 0);
  const words: Word[] = [];
  for (const word of state.words) {
    const size = measure(word.label, field, word.item.picture);
    const next = {
      ...word,
      ...size,
      x: moved(word.x, old.width - word.width, field.width - size.width),
      y: moved(word.y, old.height - word.height, field.height - size.height),
    };
    while (words.some((other) => crowds(next, other))) next.y -= 0.25;
    words.push(next);
  }
  return { ...state, words, setup: { ...state.setup, field } };
}
