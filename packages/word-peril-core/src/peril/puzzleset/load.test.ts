import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPuzzleset } from "../../index";

const pairs = (result) => result.puzzleset.puzzles.map(({ clue, text }) => `${clue}: ${text}`);
const notes = ({ diagnostics }) => diagnostics.map(({ code, line, column }) => `${line}:${column} ${code}`);

test("text, bytes and an object give the same set", () => {
  const bytes = readFileSync(new URL("../../../../../example_puzzleset.peril", import.meta.url));
  const { puzzleset, diagnostics, detected } = loadPuzzleset(bytes);
  expect([puzzleset.title, puzzleset.puzzles.length, diagnostics, detected.format]).toEqual([
    "A DAY OUT",
    12,
    [],
    "peril",
  ]);
  expect(loadPuzzleset(String(bytes)).puzzleset).toEqual(puzzleset);
  expect(loadPuzzleset(JSON.parse(bytes)).puzzleset).toEqual(puzzleset);
});

test("text comes out in tidy capitals", () => {
  expect(pairs(loadPuzzleset({ t: { " a\tclue ": ["it’s  “cafe\u0301” — o\u200bk\u001b"] } }))).toEqual([
    `A CLUE: IT'S "CAFÉ" - OK`,
  ]);
});

test("repeated, numeric and built-in keys are clues like any other, in the file's order", () => {
  const result = loadPuzzleset(
    '{"t":{"b":["x"],"1990":["y"],"__proto__":["z"],"constructor":["w"],"b":["v"]}}',
  );
  expect(pairs(result)).toEqual(["B: X", "1990: Y", "__PROTO__: Z", "CONSTRUCTOR: W", "B: V"]);
  expect(result.diagnostics).toEqual([]);
});

test("each puzzle that is left out has a warning and a place", () => {
  const result = loadPuzzleset(
    '{"t": {"c [\\"": [\n"ok", "OK",\n"", "1984",\n  "incomprehensibility", "one two three four five six seven eight nine ten eleven"]}}',
  );
  expect(notes(result)).toEqual([
    "2:7 duplicate",
    "3:1 empty",
    "3:5 no-letters",
    "4:3 word-too-long",
    "4:26 too-many-rows",
  ]);
  expect(result.omitted.at(-1)).toMatchObject({ code: "too-many-rows", line: 4 });
  expect(result.diagnostics.at(-1).message).toMatch(/needs 5 rows and the board has 4/);
  expect(result.lineOf(0)).toBe(2);
});

test("fit is judged on the caller's board", () => {
  expect(loadPuzzleset({ t: { c: ["incomprehensibility"] } }, { board: { rows: 1, columns: 20 } }).ok).toBe(
    true,
  );
});

test("what is not text is left out, and a lone string is one puzzle", () => {
  const result = loadPuzzleset('{"t":{"a":["x",7,null,["y"],{"z":1}],"b":"lone"}}');
  expect(pairs(result)).toEqual(["A: X", "B: LONE"]);
  expect(notes(result)).toEqual(["1:16 not-text", "1:18 not-text", "1:23 not-text", "1:29 not-text"]);
});

test("a second title joins the first, and metadata is no title", () => {
  const result = loadPuzzleset('{"$schema":"x","one":{"a":["x"]},"$language":"es-MX",\n"two":{"b":["y"]}}');
  expect([result.puzzleset.title, result.detected.language, pairs(result), notes(result)]).toEqual([
    "ONE",
    "es",
    ["A: X", "B: Y"],
    ["2:7 second-title"],
  ]);
});

test("a file with no playable puzzle is a fatal error with a place", () => {
  const result = loadPuzzleset('{"t":\n {"c": [42]}}');
  expect(result.ok).toBe(false);
  expect(result.diagnostics[0]).toMatchObject({ severity: "error", code: "no-puzzles", line: 2, column: 9 });
});

test("a source of the wrong kind is an error, not an exception", () => {
  const cycle = {};
  cycle.self = cycle;
  const trap = {
    get t() {
      throw new Error("no");
    },
  };
  const codes = [null, undefined, 7, cycle, trap].map((source) => loadPuzzleset(source).diagnostics[0].code);
  expect(codes).toEqual(["invalid-source", "invalid-source", "invalid-source", "too-deep", "unreadable"]);
  expect(loadPuzzleset("{}", { board: {} }).diagnostics[0].code).toBe("invalid-option");
});
