import type { Pasted } from "./pasted";
import { type Attribute, walkXml } from "./xml";

const mostColumns = 16_384;
const repeats = (count: string | undefined): number => Math.max(1, Math.floor(Number(count)) || 1);
const isHidden = (attribute: Attribute): boolean => (attribute("visibility") ?? "visible") !== "visible";

/** Reads an .ods file. Its cells store their text already formatted, so numbers need no work. */
export function readOds(content: string, pasted: Pasted): void {
  const hiddenStyles = new Set<string | undefined>();
  const hiddenColumns = new Uint8Array(mostColumns);
  const merged = new Map<number, { text: string; last: number }>();
  let style: string | undefined;
  let [isShown, isRowHidden, row, column, rows, columns, span, text] = [false, false, 0, 0, 1, 1, 1, ""];

  function endCell(isCovered: boolean): void {
    const above = merged.get(column);
    if (isCovered) text = above && above.last >= row ? above.text : "";
    else if (span > 1) merged.set(column, { text, last: row + span - 1 });
    const isUnseen = isRowHidden || hiddenColumns[column] === 1;
    pasted.hasHidden ||= isUnseen && text.trim() !== "";
    // The other cells that a merge covers stay empty.
    pasted.cell(isUnseen ? "" : text, isCovered ? 1 : columns);
    if (isCovered) pasted.skipCells(columns - 1);
    column += columns;
  }

  walkXml(content, {
    skip: ["annotation", "shapes", "frame"],
    open(name, attribute) {
      if (name === "style") style = attribute("name");
      else if (name === "table-properties" && attribute("display") === "false") hiddenStyles.add(style);
      else if (name === "table") {
        isShown = !hiddenStyles.has(attribute("style-name"));
        if (isShown) pasted.sheet(attribute("name"));
        hiddenColumns.fill((column = 0));
        merged.clear();
      } else if (name === "table-column")
        hiddenColumns.fill(
          Number(isHidden(attribute)),
          column,
          (column += repeats(attribute("number-columns-repeated"))),
        );
      else if (name === "table-row")
        [row, column, rows, isRowHidden] = [
          row + rows,
          0,
          repeats(attribute("number-rows-repeated")),
          isHidden(attribute),
        ];
      else if (name.endsWith("table-cell"))
        [columns, span, text] = [
          repeats(attribute("number-columns-repeated")),
          repeats(attribute("number-rows-spanned")),
          "",
        ];
      else if (text && ["p", "s", "tab", "line-break"].includes(name)) text += " ";
    },
    text: (more, parent) => !parent?.endsWith("table-cell") && (text += more),
    close(name) {
      if (!isShown) return;
      if (name.endsWith("table-cell")) endCell(name.startsWith("covered"));
      else if (name === "table-row") pasted.endRow(rows);
    },
  });
}
