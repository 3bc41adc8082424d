import { createPuzzleCache } from "../../packages/word-peril-core/dist/index.js";

const puzzles = Array.from({ length: 200 }, (_, index) => ({ clue: "THING", text: `BOX ${index}` }));
export const everyText = puzzles.map(({ text }) => text).sort();

/** Draws a quarter of the set, in file order so that drawers always reach for the same puzzle. */
export async function drawShare(storage, share = puzzles.length / 4) {
  const drawn = [];
  const cache = createPuzzleCache(storage, { onError: (error) => drawn.push(error.message) });
  for (let count = 0; count < share; count++)
    drawn.push((await cache.draw({ title: "BOXES", puzzles }, { order: "file" }))?.text);
  return drawn;
}
