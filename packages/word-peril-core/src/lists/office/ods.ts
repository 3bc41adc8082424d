import { Pasted } from "./pasted";
import { walkXml } from "./xml";

const repeats = (count: string | undefined): number => Math.max(1, Math.floor(Number(count)) || 1);

export function readOds(content: string): string {
  const pasted = new Pasted();
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let date: string | undefined;
  let [isShown, rows, columns, text] = [false, 1, 1, ""];
  walkXml(content, {
    skip: ["annotation", "shapes", "frame"],
    open(name, attribute) {
      if (name === "style") style = attribute("name");
      else if (name === "table-properties" && attribute("display") === "false") hiddenStyles.add(style);
      else if (name === "table") {
        isShown = !hiddenStyles.has(attribute("style-name"));
        if (isShown) pasted.sheet(attribute("name"));
      } else if (name === "table-row") rows = repeats(attribute("number-rows-repeated"));
      else if (name.endsWith("table-cell"))
        [columns, text, date] = [repeats(attribute("number-columns-repeated")), "", attribute("date-value")];
      else if (text && ["p", "s", "tab", "line-break"].includes(name)) text += " ";
    },
    text: (more, parent) => parent !== "table-cell" && (text += more),
    close(name) {
      if (!isShown) return;
      if (name.endsWith("table-cell")) pasted.cell(date?.slice(0, 10) ?? text, columns);
      else if (name === "table-row") pasted.endRow(rows);
    },
  });
  return String(pasted);
}
