import { diceFor, type Dice } from "../random";
import type { Item } from "./items";
import type { State } from "./state";

export function shuffled(items: readonly Item[], dice: Dice): Item[] {
  const deck = [...items];
  for (let index = deck.length - 1; index > 0; index--) {
    const other = dice(0, index);
    [deck[index], deck[other]] = [deck[other]!, deck[index]!];
  }
  return deck;
}

/** The next item to fall. Every item of a list has its turn before any has another. */
export function deal(state: State): Pick<State, "deck" | "dealt"> & { item: Item | undefined } {
  const {
    setup: { items, seed, practice },
    words,
    launched,
    deck,
    dealt,
  } = state;
  const dice = diceFor(seed, launched);
  const isFalling = (item: Item): boolean => words.some(({ label }) => label === item.shown);
  if (typeof items === "function") {
    let item = items(dice);
    for (let tries = 0; tries < 3 && isFalling(item); tries++) item = items(dice);
    return { item, deck, dealt };
  }
  if (dealt < deck.length || practice) return { item: deck[dealt], deck, dealt: dealt + 1 };
  const next = shuffled(items, dice).sort((a, b) => Number(isFalling(a)) - Number(isFalling(b)));
  return { item: next[0], deck: next, dealt: 1 };
}
