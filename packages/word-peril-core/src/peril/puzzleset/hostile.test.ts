import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { applyAction, createGame, languageCodes, loadPuzzleset, writePuzzleset } from "../../index";
import { languageOf } from "../../text/languages";

const schema = JSON.parse(
  readFileSync(new URL("../../../../../schemas/peril.schema.json", import.meta.url), "utf8"),
);
const isStrict = new Ajv().compile(schema);
const errorOf = (source) => loadPuzzleset(source).diagnostics.find(({ severity }) => severity === "error");

test("writing then loading returns the same set", () => {
  const files = fc.constantFrom(...languageCodes).chain(($language) => {
    const { letters } = languageOf($language);
    const text = fc.string({
      unit: fc.constantFrom(...letters, ...letters.toLowerCase(), ...`   "\\'’:,[{&19`),
      minLength: 1,
      maxLength: 25,
    });
    const clue = fc.oneof(
      text,
      fc.constantFrom("1990", "7", "__proto__", "$schema", "puzzles"),
      fc.string({ unit: "grapheme" }),
    );
    return fc.record({
      $language: fc.constant($language),
      Title: fc.dictionary(clue, fc.array(text, { minLength: 1 }), { minKeys: 1 }),
    });
  });
  fc.assert(
    fc.property(files, fc.constantFrom("$language", "2026", "A \\ B"), (file, title) => {
      const first = loadPuzzleset(file);
      fc.pre(first.ok);
      const { puzzles } = first.puzzleset;
      const written = writePuzzleset({ title, puzzles });

      expect(isStrict(JSON.parse(written))).toBe(true);
      expect(loadPuzzleset(Buffer.from(written))).toMatchObject({
        puzzleset: { title: title.toUpperCase(), puzzles },
        diagnostics: [],
      });
    }),
    { numRuns: runs(400) },
  );
});

test("the writer refuses what the format cannot hold", () => {
  const puzzles = [
    { clue: "A", text: "B" },
    { clue: "A", text: "Б", language: "ru" },
  ];
  expect(() => writePuzzleset({ title: "T", puzzles })).toThrow(/one language/);
  expect(() => writePuzzleset({ title: "T", puzzles: [] })).toThrow(/at least one/);
});

test("however a file is mangled, the loader answers, and what it keeps can be played", () => {
  const sample = fc.constantFrom(
    '{"T": {"a": ["one", "two"],\n"b": ["três"]}, "$language": "pt"}',
    '[{"clue": "a", "text": "x"}, {"clue": "b", "text": "y"}]',
    '[["a", "x"], ["a", "y"]]',
    'Title\nclue,puzzle\na,"x, y"\nb,z',
    "# A\n- x\n\nB:\ny\na: z\nутро\nb\nутро",
  );
  const junk = fc.oneof(
    fc.constantFrom(...`{}[]"',:;\t\n\\/*#“ `, ""),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const mangled = fc
    .tuple(sample, fc.array(fc.tuple(fc.nat(70), fc.nat(4), junk), { maxLength: 12 }))
    .map(([text, edits]) =>
      edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), text),
    );
  fc.assert(
    fc.property(
      fc.oneof({ weight: 6, arbitrary: mangled }, fc.uint8Array(), fc.json(), fc.object()),
      (source) => {
        const result = loadPuzzleset(source);
        // "unreadable" is the code for an exception that the loader had to catch.
        expect(result.diagnostics.map(({ code }) => code)).not.toContain("unreadable");
        expect(result.diagnostics.filter(({ severity }) => severity === "error")).toHaveLength(
          result.ok ? 0 : 1,
        );
        for (const puzzle of result.puzzleset?.puzzles ?? [])
          applyAction(createGame({ players: ["A"] }), { type: "startRound", puzzle });
      },
    ),
    { numRuns: runs(8000) },
  );
});

test("losing or doubling any one mark of a .peril file loses no puzzle and moves none", () => {
  const file = {
    Desk: { thing: ["red kite", "blue pen"], place: ["old mill"], person: ["night nurse", "twin"] },
  };
  const text = JSON.stringify(file, null, 2);
  const { puzzles } = loadPuzzleset(file).puzzleset;
  for (const { 0: mark, index } of text.matchAll(/[[\]{}",:]/g)) {
    for (const put of mark === '"' ? [""] : ["", mark + mark]) {
      const broken = text.slice(0, index) + put + text.slice(index + 1);
      const result = loadPuzzleset(broken);
      expect(result.puzzleset?.puzzles, broken).toEqual(puzzles);
      expect(result.diagnostics, broken).not.toEqual([]);
    }
  }
});

test.each([
  ["<!DOCTYPE html><title>404</title>", /web page/],
  ["%PDF-1.7\n", /PDF/],
  ["\x89PNG\r\n\x1a\n\0\0", /picture/],
  ["\xff\xd8\xff\xe0\0\x10JFIF", /picture/],
  ["PK\x03\x04\x14\0", /paste.*CSV/],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0", /binary/],
  ["", /no puzzles/],
])("%j is refused by name", (bytes, cause) =>
  expect(errorOf(Buffer.from(bytes, "latin1")).message).toMatch(cause),
);

test.each([
  ["too-large", () => new Uint8Array(32 * 2 ** 20 + 1)],
  ["too-deep", () => "[".repeat(33)],
  ["too-deep", () => `${'{"a":'.repeat(33)}1${"}".repeat(33)}`],
  ["too-many-puzzles", () => JSON.stringify({ t: { c: Array(500_001).fill("a") } })],
  ["too-many-puzzles", () => "c,a\n".repeat(500_001)],
  ["too-many-puzzles", () => "a\n".repeat(500_001)],
])("%s", (code, source) => expect(errorOf(source()).code).toBe(code));

test("after ten warnings of a kind, one more gives the number left", () => {
  const { diagnostics, omitted } = loadPuzzleset({ t: { c: Array(1500).fill("same") } });
  expect([diagnostics.length, omitted.length, diagnostics.at(-1).message]).toEqual([
    11,
    1499,
    "1489 more warnings of the kind duplicate are not listed.",
  ]);
});
