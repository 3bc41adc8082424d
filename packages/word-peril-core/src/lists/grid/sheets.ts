import { listLimits } from "../limits";
import { tooManyParts } from "../past-limits";
import { countOf } from "../places";

export interface SheetText {
  name: string;
  text: string;
  /** The number of lines before it in the whole text. */
  offset: number;
}

/** Starts a sheet in a workbook's text. */
export const sheetLine = (name: string): string => `#sheet: ${name.replace(/\s+/g, " ")}`;

export function splitSheets(text: string): SheetText[] {
  const [first = "", ...rest] = text.split(/^#sheet: ?(.*)\n?/m, listLimits.sheets * 2 + 2);
  if (rest.length > listLimits.sheets * 2) throw tooManyParts();
  const sheets = [{ name: "", text: first, offset: 0 }];
  for (let index = 0; index < rest.length; index += 2) {
    const before = sheets.at(-1)!;
    sheets.push({
      name: rest[index]!.trim(),
      text: rest[index + 1]!,
      offset: before.offset + countOf("\n", before.text) + 1,
    });
  }
  return sheets.filter((sheet) => /\S/.test(sheet.text));
}

/** Whether a name is a spreadsheet's default, such as "Sheet1". */
export const isUnnamed = (name: string): boolean =>
  /^(sheet|hoja|feuil|feuille|tabelle|tabellenblatt|blad|foglio|planilha|folha|arkusz|sayfa|lembar|лист|аркуш|φύλλο) ?\d*$/i.test(
    name,
  );
