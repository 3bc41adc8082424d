import { diceFor, type Dice } from "../random";
import type { Item } from "./items";
import type { State } from "./state";

export function shuffled<T>(items: Iterable<T>, dice: Dice): T[] {
  const deck = [...items];
  for (let index = deck.length - 1; index > 0; index--) {
    const other = dice(0, index);
    [deck[index], deck[other]] = [deck[other]!, deck[index]!];
  }
  return deck;
}

/** The next item to fall, if any is left. Every item of a list has its turn before any has another. */
export function deal(
  state: State,
): (Pick<State, "deck" | "dealt"> & { item: Item; place?: number }) | undefined {
  const { items, seed, practice } = state.setup;
  let { deck, dealt } = state;
  const dice = diceFor(seed, state.launched);
  const isFalling = (item: Item): boolean =>
    state.words.some((word) => word.label === item.shown && word.item.picture === item.picture);
  if (typeof items === "function") {
    let item = items(dice);
    for (let tries = 0; tries < 3 && isFalling(item); tries++) item = items(dice);
    return { item, deck, dealt };
  }
  if (dealt >= deck.length) {
    if (practice) return undefined;
    deck = shuffled(items.keys(), dice).sort(
      (a, b) => Number(isFalling(items[a]!)) - Number(isFalling(items[b]!)),
    );
    dealt = 0;
  }
  const place = deck[dealt]!;
  return { item: items[place]!, place, deck, dealt: dealt + 1 };
}
