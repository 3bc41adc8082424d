import file from "./puzzles.json";

const [title, clues] = Object.entries(file)[0]!;

/** The set that Word Peril starts with: family-friendly, model-written, and all fitting the default board. */
export const builtInPuzzles: { title: string; puzzles: readonly { clue: string; text: string }[] } = {
  title: title.toUpperCase(),
  puzzles: Object.entries(clues).flatMap(([clue, texts]) =>
    texts.map((text) => ({ clue: clue.toUpperCase(), text: text.toUpperCase() })),
  ),
};
