import { keyWithClue } from "../../lists/puzzle-keys";
import { capitalise } from "../../text/capitalise";
import { keyOf } from "../../text/key";
import { languageOf } from "../../text/languages";
import { placesIn } from "../show/answers";
import type { Puzzleset } from "./puzzleset";

/** A suffix of spaces that makes a repeated clue a unique JSON key. The reader trims it off. */
const spacesFor = (run: number): string =>
  run.toString(2).slice(1).replaceAll("0", " ").replaceAll("1", "\u00a0");

/**
 * A set as a strict `.peril` file, in its own order. Throws a `RangeError` for a set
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
  const runs = new Map<string, number>();
  let last: string | undefined;
  for (const { clue, text } of puzzles) {
    const name = written(clue);
    if (name !== last) runs.set(name, (runs.get(name) ?? 0) + 1);
    last = name;
    const key = `${name.slice(0, -1)}${spacesFor(runs.get(name)!)}"`;
    if (!byClue.has(key)) byClue.set(key, []);
    byClue.get(key)!.push(`      ${written(text)}`);
  }
  const clues = [...byClue].map(([clue, texts]) => `    ${clue}: [\n${texts.join(",\n")}\n    ]`);
  // The title comes first, where the original Word Peril looks for it.
  const metadata = language.code === "en" ? "" : `,\n  "$language": "${language.code}"`;
  let places: ReturnType<typeof placesIn> | undefined;
  const [dates, pictures] = (["date", "picture"] as const).map((field) => {
    const lines = new Map(
      puzzles.flatMap((puzzle) => {
        if (!puzzle[field]) return [];
        const isShared = (places ??= placesIn(puzzles)).get(keyOf(puzzle.text))!.length > 1;
        const name = isShared ? JSON.stringify(keyWithClue(puzzle)) : written(puzzle.text);
        return [[name, `    ${name}: ${JSON.stringify(puzzle[field])}`]];
      }),
    );
    return lines.size > 0 ? `,\n  "$${field}s": {\n${[...lines.values()].join(",\n")}\n  }` : "";
  });
  return `{\n  ${written(title)}: {\n${clues.join(",\n")}\n  }${metadata}${dates}${pictures}\n}\n`;
}
