import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { readOwnList } from "../../cannon";
import { loadPuzzleset, readList } from "../../index";
import { loadPuzzlesetOnDemand } from "../../peril/puzzleset/load-on-demand";
import { loadWordList } from "../../wordguess";

const file = (format) =>
  readFileSync(new URL(`../../../../../tests/fixtures/lists/week.${format}`, import.meta.url));
const formats = ["xlsx", "ods", "docx"];
const pairs = ({ puzzleset }) => puzzleset?.puzzles.map(({ clue, text }) => `${clue}|${text}`);
const expected = ["ANIMALS|OTTER", "ANIMALS|BADGER", 'IT BOILS "WATER" & MILK|KETTLE'];
const errorOf = (bytes) => loadPuzzleset(bytes).diagnostics[0];
const withPart = (format, path, content) => zipSync({ ...unzipSync(file(format)), [path]: content });

test.each(formats)("LibreOffice's %s plays in every game, and as text", async (format) => {
  const bytes = file(format);
  expect(loadPuzzleset(bytes).detected.format).toBe(format);
  for (const result of [
    loadPuzzleset(bytes),
    await loadPuzzlesetOnDemand(bytes),
    loadPuzzleset(readList(bytes).text),
  ])
    expect(pairs(result)).toEqual(expected);
  expect(
    readOwnList(bytes)
      .items.slice(0, 3)
      .map(({ shown, answers }) => [shown, ...answers].join()),
  ).toEqual(["otter,otter", "badger,badger", "kettle,kettle"]);
  expect(loadWordList(bytes).words.answers.slice(0, 3)).toEqual(["otter", "badger", "kettle"]);
});

test.each(["xlsx", "ods"])(
  "in %s, a warning names its sheet and row, and one sheet can be chosen",
  (format) => {
    expect(loadPuzzleset(file(format))).toMatchObject({
      diagnostics: [{ code: "assumed-unused" }, { code: "word-too-long", sheet: "Sheet3", line: 4 }],
      detected: { sheets: ["Animals", "Sheet3"] },
    });
    expect(pairs(loadPuzzleset(file(format), { sheet: "Animals" }))).toEqual(expected.slice(0, 2));
  },
);

test("a locked, cut or endless file is refused by its cause", () => {
  expect(errorOf(Buffer.from("d0cf11e0a1b11ae1", "hex")).message).toMatch(/password/);
  expect(
    errorOf(withPart("ods", "META-INF/manifest.xml", strToU8("<manifest:encryption-data/>"))).message,
  ).toMatch(/password/);
  expect(errorOf(file("xlsx").subarray(0, 3000)).message).toMatch(/damaged or cut off/);
  const endless = Buffer.from(withPart("docx", "word/document.xml", new Uint8Array(34 * 2 ** 20)));
  expect(errorOf(endless).code).toBe("too-large");
  endless.writeUInt32LE(100, endless.lastIndexOf("word/document.xml") - 22);
  expect(errorOf(endless).message).toMatch(/damaged/);
  const repeated =
    '<table><table-row number-rows-repeated="999999999"><table-cell number-columns-repeated="9999"><p>a</p></table-cell></table-row></table>';
  expect(errorOf(withPart("ods", "content.xml", strToU8(repeated))).code).toBe("too-large");
});

test.each(formats)("a %s with bytes changed gives its own entries, or an error", (format) => {
  const bytes = file(format);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }),
      (changes) => {
        const changed = Uint8Array.from(bytes);
        for (const [at, byte] of changes) changed[at] = byte;
        const result = loadPuzzleset(changed);
        expect(result.ok ? pairs(result) : result.diagnostics[0].code).toEqual(
          result.ok ? expected : expect.stringMatching(/^(office-file|too-large|binary-file)$/),
        );
      },
    ),
    { numRuns: runs(400) },
  );
});
