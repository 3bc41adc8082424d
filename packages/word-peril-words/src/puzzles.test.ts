import { cuss } from "cuss";
import { expect, test } from "vitest";
import { createSession, loadPuzzleset, writePuzzleset } from "word-peril-core";
import { wheel } from "word-peril-core/variants";
import { builtInPuzzles } from "./puzzles";
import { setsIn } from "./sets";
import file from "./puzzles.json";

const { puzzles } = builtInPuzzles;

test("the built-in set is a clean .peril file, and every puzzle fits", () => {
  expect(loadPuzzleset(file)).toMatchObject({
    puzzleset: builtInPuzzles,
    diagnostics: [],
    detected: { format: "peril" },
  });
});

test("it has 500 different puzzles under 12 clues", () => {
  expect(new Set(puzzles.map(({ text }) => text)).size).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(500);
  expect(new Set(puzzles.map(({ clue }) => clue)).size).toBeGreaterThanOrEqual(12);
});

test("no word in it is rated as possibly profane", () => {
  expect(
    puzzles.flatMap(({ text }) => text.toLowerCase().match(/[a-z]+/g)).filter((word) => cuss[word] > 0),
  ).toEqual([]);
});

test.each(["en", "de", "es", "fr", "id", "pt"])(
  "every set in %s loads with no warning, on the wheel's board too",
  async (language) => {
    const sets = await Promise.all(setsIn(language).map((load) => load()));
    for (const puzzleset of sets)
      for (const variant of [undefined, wheel()]) {
        const session = createSession({ puzzleset, variant });
        await session.ready;
        expect(session.getSnapshot().set).toEqual({
          title: puzzleset.title,
          total: puzzleset.puzzles.length,
          left: puzzleset.puzzles.length,
          chosen: false,
        });
        expect(loadPuzzleset(writePuzzleset(puzzleset))).toMatchObject({
          diagnostics: [],
          detected: { language },
        });
      }
    expect([sets[0].puzzles.length >= 200, sets[1].puzzles.length >= 50]).toEqual([true, true]);
  },
);
