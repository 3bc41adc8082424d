import { describe, expect, test } from "vitest";
import { loadPuzzleset } from "../../index";
import { loadPuzzlesetOnDemand } from "./load-on-demand";

function inCodePage(text, page) {
  // Windows-1254 agrees with Windows-1252 on every character used here, and Node decodes it properly.
  const characters = new TextDecoder(`windows-${page === 1252 ? 1254 : page}`).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}
const utf16 = (text) => Buffer.from(text, "utf16le");

/** The reader's own guess, and each encoding that it offers. */
function readingsOf(source) {
  const guessed = loadPuzzleset(source);
  const others = guessed.diagnostics
    .flatMap(({ alternatives = [] }) => alternatives)
    .filter(({ encoding }) => encoding);
  return [guessed, ...others.map((options) => loadPuzzleset(source, options))];
}

const rows = [
  ["Thing", "crème brûlée"],
  ["Thing", "it’s red, white"],
  ["Place", "old mill"],
  ["Place", "cœur de lion"],
];
const expected = [
  ["THING", "CRÈME BRÛLÉE"],
  ["THING", "IT'S RED, WHITE"],
  ["PLACE", "OLD MILL"],
  ["PLACE", "CŒUR DE LION"],
];
const table = (delimiter, all = [["Clue", "Puzzle"], ...rows]) =>
  all
    .map((cells) => cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter))
    .join("\n");
const texts = (clue) => rows.filter(([each]) => each === clue).map(([, text]) => text);

const samples = {
  peril: JSON.stringify({ Mine: { Thing: texts("Thing"), Place: texts("Place") } }, null, 2),
  records: JSON.stringify(
    rows.map(([category, phrase]) => ({ category, phrase })),
    null,
    2,
  ),
  commas: table(","),
  semicolons: table(";"),
  tabs: table("\t"),
  "no header": table(",", rows),
  "a title above the header": `Quiz night,\nBy the club\n,\n${table(",")}`,
  "a title above no header": `Quiz night\n${table(";", rows)}`,
  "swapped columns": table(
    ";",
    rows.map((cells) => cells.toReversed()),
  ),
  "empty columns": table(
    ",",
    [["Clue", "Puzzle"], ...rows].map((cells) => ["", ...cells, "", ""]),
  ),
  "all cells quoted": rows.map((cells) => `"${cells.join('","')}"`).join("\n"),
  "a sep= line": `sep=;\n${table(";")}`,
  "colon lines": rows.map((cells) => cells.join(": ")).join("\n"),
  headings: ["Thing", "Place"].map((clue) => `# ${clue}\n${texts(clue).join("\n")}`).join("\n"),
  "alternate lines": rows.flatMap((cells) => cells.toReversed()).join("\n"),
};
const savings = {
  "as it is": (text) => text,
  "in capitals": (text) => text.toUpperCase(),
  "in lower case": (text) => text.toLowerCase(),
  "with CRLF": (text) => `${text}\n`.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with empty rows": (text) => `\n${text.replaceAll("\n", "\n\n")}\n\n`,
  "with trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "in a code fence": (text) => "```text\n" + text + "\n```",
  "with a full-width and a coloured word": (text) => text.replace("old mill", "ｏｌｄ \x1b[32mmill\x1b[0m"),
  decomposed: (text) => text.normalize("NFD"),
  "in UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "in UTF-16": (text) => utf16(`\ufeff${text}`),
  "in big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "in Windows-1252": (text) => inCodePage(text, 1252),
};

describe.each(Object.keys(samples))("%s", (sample) => {
  test.each(Object.keys(savings))("%s", (saving) => {
    const read = readingsOf(savings[saving](samples[sample])).map(({ puzzleset }) =>
      puzzleset?.puzzles.map(({ clue, text }) => [clue, text]),
    );
    expect(saving === "in Windows-1252" ? read : read.slice(0, 1)).toContainEqual(expected);
  });
});

test("the on-demand loader gives what the plain one gives", async () => {
  const sources = [...Object.values(samples), '{ Desk: { thing: ["pen",] }', { thing: ["pen"] }, "", null];
  const plain = ({ lineOf, ...result }) => ({ ...result, firstLine: lineOf?.(0) });
  for (const source of sources)
    expect(plain(await loadPuzzlesetOnDemand(source, { name: "mine" }))).toEqual(
      plain(loadPuzzleset(source, { name: "mine" })),
    );
});

test("Tier;Bär reads the same in Windows-1252 and in UTF-8 with a BOM", () => {
  for (const bytes of [inCodePage("Tier;Bär", 1252), Buffer.from("\ufeffTier;Bär")]) {
    expect(loadPuzzleset(bytes).puzzleset.puzzles).toEqual([{ clue: "TIER", text: "BÄR" }]);
  }
});

test.each([
  [1250, "gość w dom\nczas to pieniądz"],
  [1250, "Kategoria;Hasło\nZwierzę;żółw\nRzecz;książka\nMiejsce;łąka"],
  [1251, "доброе утро\nкошка"],
  [1251, "добрий вечір\nїжак\nзелена трава\nстарий млин\nтепле молоко\nперший сніг"],
  [1252, "el niño comió\n¿qué tal?"],
  [1252, "jalapeño\ntaco\nkite\npen"],
  [1252, "fête à la crêpe"],
  [1252, "pão e maçã"],
  [1252, "è così\nperché"],
  [1252, "große Bären"],
  [1253, "καλημέρα\nθάλασσα\nτο παλιό σπίτι\nκόκκινο μήλο\nη μικρή γάτα"],
  [1254, "ışık\nyağmur\nkırmızı elma\neski değirmen\nbir bardak çay"],
])("Windows-%i is guessed or offered for %j, and the reading is unsure", (page, text) => {
  const readings = readingsOf(inCodePage(text, page));
  expect(readings.map(({ puzzleset }) => puzzleset)).toContainEqual(loadPuzzleset(text).puzzleset);
  expect(readings[0].diagnostics[0].code).toBe("assumed-encoding");
});

test.each([
  [
    "koi8-r",
    "доброе утро\nкошка спит на окне\nстарая мельница\nзелёная трава\nтёплое молоко\nпервый снег\nкрасное яблоко",
  ],
  [
    "iso-8859-2",
    "gość w dom\nczas to pieniądz\nksiążka na stole\nzielona łąka\nświeże mleko\nśnieg pada na dach",
  ],
])("a list in %s has its own letters", (encoding, text) => {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const { puzzleset, detected } = loadPuzzleset(
    Uint8Array.from(text, (character) => characters.indexOf(character)),
  );
  expect([puzzleset, detected.encoding]).toEqual([loadPuzzleset(text).puzzleset, encoding]);
});

test("the caller's encoding overrides the guess", () => {
  expect(loadPuzzleset(inCodePage("wę", 1250), { encoding: "cp1250", language: "pl" })).toMatchObject({
    puzzleset: { puzzles: [{ text: "WĘ" }] },
    diagnostics: [],
  });
  expect(loadPuzzleset(Buffer.from("a"), { encoding: "klingon" }).diagnostics[0].code).toBe(
    "unknown-encoding",
  );
});

test("one bad byte in UTF-8 costs one puzzle, with a warning", () => {
  const words = "crème brûlée\nthé\npâté\nété\nélève\nforêt\nnoël\nmère\n";
  const { puzzleset, omitted } = loadPuzzleset(
    Buffer.concat([Buffer.from(`${words}caf`), Buffer.of(0xe9), Buffer.from("s")]),
  );
  expect([puzzleset.puzzles.length, omitted[0].code, omitted[0].line]).toEqual([8, "garbled", 9]);
});

test("where the guess fails, the message names the cause and the caller can put it right", () => {
  const [bytes, short] = [utf16("red kite\nold mill"), inCodePage("żółw", 1250)];
  expect(loadPuzzleset(bytes).diagnostics[0].message).toContain("UTF-16");
  expect(loadPuzzleset(bytes, { encoding: "utf-16le" }).puzzleset.puzzles).toHaveLength(2);
  expect(loadPuzzleset(short).diagnostics.map(({ code }) => code)).toContain("assumed-encoding");
  expect(loadPuzzleset(short, { encoding: "windows-1250" }).puzzleset.puzzles[0].text).toBe("ŻÓŁW");
});
