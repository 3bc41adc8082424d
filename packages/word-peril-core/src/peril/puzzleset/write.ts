import { capitalise } from "../../text/capitalise";
import { languageOf } from "../../text/languages";
import type { Puzzleset } from "./puzzleset";

/**
 * A set as a strict `.peril` file, which groups the puzzles by clue. Throws a `RangeError` for a set
 * that the format cannot hold: an empty one, or one in several languages.
 */
export function writePuzzleset({ title, puzzles }: Puzzleset): string {
  const [language, other] = new Set(puzzles.map((puzzle) => languageOf(puzzle.language)));
  if (!language) throw new RangeError("A .peril file needs at least one puzzle.");
  if (other)
    throw new RangeError(
      `A .peril file has one language, and this set has ${language.code} and ${other.code}. Choose one.`,
    );
  const written = (text: string): string => JSON.stringify(capitalise(text, language));

  // Written by hand, because an object would move a clue such as "1990" to the front.
  const byClue = new Map<string, string[]>();
  for (const { clue, text } of puzzles) {
    const key = written(clue);
    if (!byClue.has(key)) byClue.set(key, []);
    byClue.get(key)!.push(`      ${written(text)}`);
  }
  const clues = [...byClue].map(([clue, texts]) => `    ${clue}: [\n${texts.join(",\n")}\n    ]`);
  // The title comes first, where the original Word Peril looks for it.
  const metadata = language.code === "en" ? "" : `,\n  "$language": "${language.code}"`;
  return `{\n  ${written(title)}: {\n${clues.join(",\n")}\n  }${metadata}\n}\n`;
}
