import { strToU8, zipSync } from "fflate";
import { pairs } from "./files.js";

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), {
    level: 1,
  });
const rows = (count, row, cell) =>
  pairs(count)
    .map((cells) => `<${row}>${cells.map(cell).join("")}</${row}>`)
    .join("");

/** The least that each format needs. */
export const officeFormats = {
  ".xlsx": (count) =>
    zip({
      "xl/workbook.xml": '<workbook><sheet name="Sheet1" r:id="a"/></workbook>',
      "xl/_rels/workbook.xml.rels":
        '<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>',
      "xl/sheet.xml": `<sheetData>${rows(count, "row", (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`)}</sheetData>`,
    }),
  ".ods": (count) =>
    zip({
      mimetype: "application/vnd.oasis.opendocument.spreadsheet",
      "content.xml": `<table:table table:name="Sheet1">${rows(count, "table:table-row", (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`)}</table:table>`,
    }),
  ".docx": (count) =>
    zip({
      "word/document.xml": `<w:document><w:tbl>${rows(count, "w:tr", (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`)}</w:tbl></w:document>`,
    }),
};
