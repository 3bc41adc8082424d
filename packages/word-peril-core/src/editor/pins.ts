// A pin names its puzzle by its text, so it has to follow a row that is reworded.
import type { ListEntry } from "../lists/entries";
import { isOrder, mapPins } from "../peril/show/kept-show";
import type { KeptShow } from "../peril/show/settings";
import { keyOf } from "../text/key";

/** For each edited row, the text that it had when its table was read. */
const firstTexts = new WeakMap<ListEntry, string>();

export function editedRow(row: ListEntry, change: Partial<ListEntry>): ListEntry {
  const edited = { ...row, ...change };
  firstTexts.set(edited, firstTexts.get(row) ?? row.text);
  return edited;
}

/** `show` is the one that the list had when its table was read. */
export function withMovedPins(show: KeptShow, rows: readonly ListEntry[]): KeptShow {
  if (!isOrder(show.runningOrder)) return show;
  const edited = rows.filter((row) => firstTexts.has(row));
  const texts = new Map(edited.map((row) => [keyOf(firstTexts.get(row)!), row.text]));
  const moved = (pin: unknown): unknown => (typeof pin === "string" && texts.get(keyOf(pin))) || pin;
  return { ...show, runningOrder: mapPins(show.runningOrder, moved) };
}
