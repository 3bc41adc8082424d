import { builtInPuzzles } from "word-peril-words/puzzles";
import { seeded } from "./measure.js";

const frequent = "eeeeetttaaaooiinnsshhrrddllcumwfgypbvkjxqz";

/** A seeded game: rounds of 8 to 19 guesses, with some wrong solves, and some moves undone or redone. */
export function script(length, seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const actions = [];
  while (actions.length < length) {
    const puzzle = pick(builtInPuzzles.puzzles);
    actions.push({ type: "startRound", puzzle });
    for (let guesses = 8 + Math.floor(random() * 12); guesses > 0; guesses--) {
      const roll = random();
      actions.push(
        roll < 0.05
          ? { type: "solve", text: "no idea at all" }
          : { type: "guessLetter", letter: pick(frequent) },
      );
      if (roll > 0.95) actions.push({ type: "undo" });
      if (roll > 0.98) actions.push({ type: "redo" });
    }
    actions.push({ type: "solve", text: puzzle.text.toLowerCase() });
  }
  return actions.slice(0, length);
}
