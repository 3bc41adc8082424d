import { strToU8, zipSync } from "fflate";
import { withData } from "../editor/pack";
import type { Assignment } from "./assignment";

/** Puts an assignment into `word-peril-lit/packed/homework.html`. Throws a `RangeError` for any other page. */
export const packHomework = (page: string, assignment: Assignment): string =>
  withData(page, ["homework"], () => assignment);

const asXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** That packed page as a SCORM 1.2 package, for a learning platform. */
export function packScorm(page: string, assignment: Assignment): Uint8Array<ArrayBuffer> {
  const title = `<title>${asXml(assignment.title)}</title>`;
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="word-peril-${asXml(assignment.id)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="homework">
    <organization identifier="homework">${title}<item identifier="words" identifierref="page">${title}</item></organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
  const files = {
    "imsmanifest.xml": strToU8(manifest),
    "index.html": strToU8(packHomework(page, assignment)),
  };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
