import { note } from "../../text/note";
import { lockedFile, otherOfficeFile } from "../bytes/binary";
import type { Report } from "../diagnostics";
import { Refusal } from "../diagnostics";
import { openArchive, relatedParts, type Archive } from "./archive";
import { damaged } from "./damaged";
import { readDocx } from "./docx";
import { readOds } from "./ods";
import { Pasted } from "./pasted";
import { readXlsx } from "./xlsx";

function readInto(pasted: Pasted, archive: Archive): string {
  const main = [
    relatedParts(archive, "").get("officeDocument"),
    "xl/workbook.xml",
    "word/document.xml",
  ].filter((path) => path !== undefined);
  for (const path of main) {
    const xml = archive(path);
    if (xml === undefined) continue;
    const parts = relatedParts(archive, path);
    const part: Archive = (id) => archive(parts.get(id) ?? "");
    if (/<(\w+:)?workbook\b/.test(xml)) return (readXlsx(xml, part, pasted), "xlsx");
    if (/<(\w+:)?document\b/.test(xml))
      return (readDocx(xml, part("styles") ?? archive("word/styles.xml"), pasted), "docx");
  }
  if (archive("META-INF/manifest.xml")?.includes("encryption-data")) throw new Refusal(lockedFile());
  const content = archive("mimetype")?.includes("spreadsheet") && archive("content.xml");
  if (!content) throw new Refusal(otherOfficeFile());
  return (readOds(content, pasted), "ods");
}

/** What a user sees in a workbook or a document, as text with a tab between cells. */
export function readOffice(bytes: Uint8Array, report: Report): { text: string; format: string } {
  try {
    const pasted = new Pasted();
    const format = readInto(pasted, openArchive(bytes));
    if (pasted.hasHidden)
      report.warn(
        note("hidden-content", "Hidden rows, columns and text, placeholders and deleted text were not read."),
      );
    if (pasted.hasLost)
      report.warn(note("not-text/symbol", "An equation or a symbol has no plain text, and shows as �."));
    return { text: String(pasted), format };
  } catch (error) {
    // Any other error means damage, such as a read past the end or data that will not inflate.
    throw error instanceof Refusal ? error : damaged();
  }
}
