import { note } from "../../text/note";
import type { Warn } from "../entries";

// What a spreadsheet shows in place of a formula's result, in the interface's languages.
const cellError =
  /(?<![^\t,;])#(?:N\/[AD]|NV|[¡¿]?(?:REF|BEZUG|VALUE|VALOR|VALEUR|WERT|NAME|NOM|NOME|NOMBRE|DIV\/0|NUM|ZAHL|NULL|SPILL)[!?])(?![^\t,;])/g;

/** Empties cells that hold such an error. They would otherwise be read as puzzles or headings. */
export function dropCellErrors(text: string, warn: Warn): string {
  if (!text.includes("#")) return text;
  const dropIn = (line: string, index: number): string =>
    line.replace(cellError, (error) => {
      warn(
        note("cell-error", '"{text}" is a spreadsheet\'s error, so the cell was read as empty.', {
          text: error,
        }),
        index + 1,
      );
      return "";
    });
  return text.split("\n").map(dropIn).join("\n");
}
