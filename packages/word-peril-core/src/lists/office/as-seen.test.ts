import { csvFormatRows, tsvFormatRows } from "d3-dsv";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { readList } from "../../index";

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
const related = (...parts) =>
  `<Relationships>${parts.map(([type, target]) => `<Relationship Id="${type}" Type="a/${type}" Target="${target}"/>`).join("")}</Relationships>`;
const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const cell = (value) =>
  Array.isArray(value)
    ? `<c s="${value[1]}"><v>${value[0]}</v></c>`
    : value
      ? `<c t="inlineStr"><is><t>${escape(value)}</t></is></c>`
      : "<c/>";
const row = (cells, more = "") => `<row ${more}>${cells.map(cell).join("")}</row>`;
const xlsx = (sheet, slash = "/") =>
  zip({
    [`_rels${slash}.rels`]: related(["officeDocument", "/book/main.xml"]),
    [`book${slash}main.xml`]: '<workbook><sheet name="Sheet1" r:id="worksheet"/></workbook>',
    [`book${slash}_rels${slash}main.xml.rels`]: related(
      ["worksheet", "one.xml"],
      ["styles", "../styles.xml"],
    ),
    [`book${slash}one.xml`]: `<worksheet>${sheet}</worksheet>`,
    "styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mmmm"/><numFmt numFmtId="165" formatCode="000"/></numFmts><cellXfs>${[0, 12, 164, 165, 14, 9].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
  });
const ods = (table) =>
  zip({ mimetype: "spreadsheet", "content.xml": `<table name="Sheet1">${table}</table>` });
const odsRow = (cells, more = "") =>
  `<table-row ${more}>${cells.map((text) => (text.startsWith("<table") || text.startsWith("<covered") ? text : `<table-cell><p>${escape(text)}</p></table-cell>`)).join("")}</table-row>`;
const docx = (body) => zip({ "word/document.xml": `<document>${body}</document>` });
const run = (text, more = "") => `<r>${more}<t>${text}</t></r>`;
const p = (text, more = "") => `<p>${run(text)}${more}</p>`;
const table = (...rows) =>
  `<tbl>${rows.map((cells) => `<tr>${cells.map((each) => `<tc>${each.startsWith("<") ? each : p(each)}</tc>`).join("")}</tr>`).join("")}</tbl>`;
const head = ["Clue", "Puzzle"];

test.each([
  [
    "number formats",
    xlsx(
      [
        head,
        ["a", [1 / 3, 1]],
        ["b", [45931, 2]],
        ["c", [7, 3]],
        ["d", [45931, 4]],
        ["e", [0.25, 5]],
        ["f", [0.1 + 0.2, 0]],
      ]
        .map((cells) => row(cells))
        .join(""),
    ),
    "a|1/3 b|October c|007 d|2025-10-01 e|25% f|0.3",
    "",
  ],
  ["parts named with backslashes", xlsx(row(head) + row(["Pet", "cat"]), "\\"), "Pet|cat", ""],
  [
    "a filtered row",
    xlsx(row(head) + row(["Wild", "fox"], 'hidden="1"') + row(["Pet", "cat"])),
    "Pet|cat",
    "hidden-content",
  ],
  [
    "a hidden column",
    xlsx(`<cols><col min="1" max="1" hidden="1"/></cols>${row(["secret", "cat"])}`),
    "|cat",
    "hidden-content",
  ],
  [
    "merged cells",
    xlsx(
      `${[head, ["Pet", "cat"], ["", "dog"], ["Farm", "cow"]].map((cells) => row(cells)).join("")}<mergeCell ref="A2:A3"/>`,
    ),
    "Pet|cat Pet|dog Farm|cow",
    "",
  ],
  [
    "a merged cell and a hidden row in ODS",
    ods(
      odsRow(head) +
        odsRow(['<table-cell number-rows-spanned="2"><p>Pet</p></table-cell>', "cat"]) +
        odsRow(["<covered-table-cell/>", "dog"]) +
        odsRow(["Wild", "fox"], 'visibility="filter"'),
    ),
    "Pet|cat Pet|dog",
    "hidden-content",
  ],
  ["a list in a cell", docx(table(head, ["Pet", p("cat") + p("dog")])), "Pet|cat Pet|dog", ""],
  [
    "spanned and merged cells",
    docx(
      table(
        [`<gridSpan val="2"/>${p("Clue")}`, "Puzzle"],
        ["1", `<vMerge val="restart"/>${p("Pet")}`, "cat"],
        ["2", "<vMerge/><p/>", "dog"],
      ),
    ),
    "Pet|cat Pet|dog",
    "",
  ],
  [
    "an arrow from a symbol font",
    docx(
      ["dog perro", "cat gato"]
        .map((pair) => p(pair.split(" ")[0], `<r><sym char="F0E0"/></r>${run(pair.split(" ")[1])}`))
        .join(""),
    ),
    "dog|perro cat|gato",
    "assumed-columns",
  ],
  [
    "equations",
    docx(
      table(
        head,
        [`<p><oMath><f><num>${run("x+1")}</num><den>${run("2")}</den></f></oMath></p>`, "a"],
        [`<p><oMath><sSup><e>${run("3")}</e><sup>${run("2")}</sup></sSup></oMath></p>`, "b"],
      ),
    ),
    "(x+1)/2|a 3^2|b",
    "",
  ],
  ["an equation with no plain text", docx(p("sum", "<oMath><nary/></oMath>")), "|sum\ufffd", "not-text"],
  ["a text box", docx(p("bear", `<r><txbxContent>${p("box")}</txbxContent></r>`)), "|box |bear", ""],
  ["hidden text", docx(p("bear", run(" ask first", "<rPr><vanish/></rPr>"))), "|bear", "hidden-content"],
  ["deleted text", docx(p("bear", "<del><r><delText>s</delText></r></del>")), "|bear", "hidden-content"],
  [
    "a placeholder",
    docx(`<sdt><sdtPr><showingPlcHdr/></sdtPr>${p("Click here")}</sdt>${p("bear")}`),
    "|bear",
    "hidden-content",
  ],
])("%s", (_, bytes, ...expected) => {
  const { entries, diagnostics } = readList(bytes);
  expect([
    entries.map(({ clue, text }) => `${clue.trim()}|${text.trim()}`).join(" "),
    diagnostics.map(({ code }) => code).join(" "),
  ]).toEqual(expected);
});

test("a grid that is written as CSV, TSV or a workbook reads back cell for cell", () => {
  const inner = fc.string({ unit: fc.constantFrom(...`ab 1é,;|"'-:=?.#[]()/`), maxLength: 12 });
  const cellWith = (letter) =>
    fc
      .tuple(fc.constantFrom("", '"', "- 5 ", "(", "=", "'"), inner)
      .map(([start, text]) => `${start}${letter}${text}${letter}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cellWith("x"), cellWith("z")), { minLength: 1, maxLength: 8 }), (rows) => {
      const grid = [head, ...rows];
      for (const file of [
        csvFormatRows(grid),
        tsvFormatRows(grid),
        xlsx(grid.map((cells) => row(cells)).join("")),
        ods(grid.map((cells) => odsRow(cells)).join("")),
      ])
        expect(readList(file).entries.map(({ clue, text }) => [clue, text])).toEqual(rows);
    }),
    { numRuns: runs(500) },
  );
});
