/** A set as `loadPuzzleset` gives it. */
export interface PuzzleSet {
  title: string;
  puzzles: readonly { clue: string; text: string; language?: string }[];
}

/** Our own files need no mending, so a page can play them without the reader. */
export function setOf({ $language, ...file }: Record<string, unknown>): PuzzleSet {
  const [title, clues] = Object.entries(file)[0] as [string, Record<string, string[]>];
  const language = typeof $language === "string" && { language: $language };
  return {
    title: title.toUpperCase(),
    puzzles: Object.entries(clues).flatMap(([clue, texts]) =>
      texts.map((text) => ({ clue: clue.toUpperCase(), text: text.toUpperCase(), ...language })),
    ),
  };
}
