import { lockedFile, otherOfficeFile } from "../bytes/binary";
import { Refusal } from "../diagnostics";
import { damaged, openArchive } from "./archive";
import { readDocx } from "./docx";
import { readOds } from "./ods";
import { readXlsx } from "./xlsx";

/** A workbook or a document, as the text that pasting it would give. */
export function readOffice(bytes: Uint8Array): { text: string; format: string } {
  try {
    const archive = openArchive(bytes);
    const workbook = archive("xl/workbook.xml");
    if (workbook) return { text: readXlsx(workbook, archive), format: "xlsx" };
    const document = archive("word/document.xml") ?? archive("word/document2.xml");
    if (document) return { text: readDocx(document, archive("word/styles.xml")), format: "docx" };
    if (archive("META-INF/manifest.xml")?.includes("encryption-data")) throw new Refusal(lockedFile());
    const content = archive("mimetype")?.includes("spreadsheet") && archive("content.xml");
    if (content) return { text: readOds(content), format: "ods" };
    throw new Refusal(otherOfficeFile());
  } catch (error) {
    // A read past the end, or a stream that will not unpack.
    throw error instanceof Refusal ? error : damaged();
  }
}
