import easy from "./easy-puzzles.json";
import mix from "./puzzles.json";

function setOf(file: Record<string, Record<string, string[]>>): typeof builtInPuzzles {
  const [title, clues] = Object.entries(file)[0]!;
  return {
    title: title.toUpperCase(),
    puzzles: Object.entries(clues).flatMap(([clue, texts]) =>
      texts.map((text) => ({ clue: clue.toUpperCase(), text: text.toUpperCase() })),
    ),
  };
}

/** The set that Word Peril starts with: family-friendly, model-written, and all fitting the default board. */
export const builtInPuzzles: { title: string; puzzles: readonly { clue: string; text: string }[] } =
  setOf(mix);

/** Short, everyday words for children, model-written. */
export const easyPuzzles: typeof builtInPuzzles = setOf(easy);
