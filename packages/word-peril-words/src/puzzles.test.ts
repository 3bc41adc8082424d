import { cuss } from "cuss";
import { expect, test } from "vitest";
import { loadPuzzleset } from "word-peril-core";
import { builtInPuzzles } from "./puzzles";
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
