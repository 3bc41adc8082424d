import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { layoutPuzzle } from "./layout";

const draw = (text, options?) =>
  layoutPuzzle(text, options).rows.map((row) => row.map((tile) => tile ?? ".").join(""));

test("a puzzle is centred, with odd spare tiles right and below", () => {
  expect(draw("pink eraser")).toEqual([
    "..............",
    ".PINK.ERASER..",
    "..............",
    "..............",
  ]);
});

test("rows are as even as they can be, the longer first on a tie", () => {
  expect(draw("stack of sticky notes").slice(1, 3)).toEqual(["...STACK.OF...", ".STICKY.NOTES."]);
  expect(draw("aa b cc", { board: { rows: 2, columns: 5 } })).toEqual(["AA.B.", ".CC.."]);
});

test.each([
  ["abcdefghijklmn", { fits: true }],
  ["abcdefghijklmn!", { fits: false, reason: "word-too-long" }],
  ["merry-go-rounds", { fits: false, reason: "word-too-long" }],
  ["abcdefghijklmß", { fits: false, reason: "word-too-long" }],
  ["abcdefgh ".repeat(5), { fits: false, reason: "too-many-rows" }],
  [" \t\u200b", { fits: false, reason: "empty" }],
])("%j gives %j", (text, verdict) => expect(layoutPuzzle(text)).toMatchObject(verdict));

test("a tile holds one grapheme, and a ligature takes two", () => {
  const tiles = (text) => layoutPuzzle(text).rows.flat().filter(Boolean);
  expect(tiles("cœur e\u0301 👍🏽")).toEqual(["C", "O", "E", "U", "R", "É", "👍🏽"]);
});

test("a board that cannot exist is an error", () => {
  expect(() => layoutPuzzle("a", { board: { rows: 0, columns: 3 } })).toThrow(/whole numbers/);
});

test("on television's board, three lines stand low only if they must", () => {
  const board = { rows: 4, columns: 14, rowWidths: [12, 14, 14, 12] };
  expect(draw("abcdefghijkl abcdefghijklm abcdefgh", { board })[0]).toBe(".ABCDEFGHIJKL.");
  expect(draw("abcdefghijklm abcdefghijklm abcdefgh", { board })[0]).toBe("..............");
  expect(layoutPuzzle("abcdefghijklm ".repeat(3), { board })).toEqual({
    fits: false,
    reason: "too-many-rows",
  });
});

/** Every way to break the words into lines, on every run of rows. */
function bruteForce(words, { rows, columns, rowWidths = Array(rows).fill(columns) }) {
  const layouts = [];
  for (let breaks = 0; breaks < 2 ** (words.length - 1); breaks++) {
    const lines = words
      .reduce((text, word, i) => text + ((breaks >> (i - 1)) & 1 ? "\n" : " ") + word)
      .split("\n");
    for (let top = 0; top + lines.length <= rows; top++)
      if (lines.every((line, row) => line.length <= rowWidths[top + row]))
        layouts.push(Object.assign([...lines], { top }));
  }
  const offCentre = ({ top, length }) => Math.abs(top - (rows - length - top));
  const squares = (lines) => lines.reduce((sum, line) => sum + line.length ** 2, 0);
  const longerFirst = (a, b) => a.map((line, i) => b[i].length - line.length).find(Boolean) ?? 0;
  return layouts.sort(
    (a, b) =>
      a.length - b.length ||
      offCentre(a) - offCentre(b) ||
      a.top - b.top ||
      squares(a) - squares(b) ||
      longerFirst(a, b),
  )[0];
}

test("on any board, the verdict and the rows are those of a brute-force search", () => {
  const words = fc.array(fc.stringMatching(/^[A-Z'-]{1,7}$/), { minLength: 1, maxLength: 9 });
  const plain = fc.record({
    rows: fc.integer({ min: 1, max: 7 }),
    columns: fc.integer({ min: 1, max: 22 }),
  });
  const shaped = plain.chain(({ rows, columns }) =>
    fc
      .array(fc.integer({ min: 1, max: columns }), { minLength: rows, maxLength: rows })
      .map((rowWidths) => ({ rows, columns, rowWidths })),
  );
  const boards = fc.oneof(plain, shaped, fc.constant({ rows: 4, columns: 14, rowWidths: [12, 14, 14, 12] }));
  let fitted = 0;
  fc.assert(
    fc.property(words, boards, (words, board) => {
      const layout = layoutPuzzle(words.join(" "), { board });
      const lines = bruteForce(words, board);
      if (!lines) {
        const isWide = words.some((word) => word.length > Math.max(...(board.rowWidths ?? [board.columns])));
        return void expect(layout).toEqual({
          fits: false,
          reason: isWide ? "word-too-long" : "too-many-rows",
        });
      }
      fitted++;
      const rows = layout.rows.map((row) => row.map((tile) => tile ?? " ").join(""));
      const { top } = lines;
      const centre = (line = "") =>
        (" ".repeat((board.columns - line.length) / 2) + line).padEnd(board.columns);
      expect(rows).toEqual(Array.from({ length: board.rows }, (_, row) => centre(lines[row - top])));
      expect(rows.join(" ").trim().split(/ +/)).toEqual(words);
    }),
    { numRuns: runs(4000) },
  );
  expect(fitted).toBeGreaterThan(runs(1500));
});
