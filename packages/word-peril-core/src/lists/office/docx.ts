import { Pasted } from "./pasted";
import { walkXml, type Attribute } from "./xml";

const headingMark = (level: number): string => `${"#".repeat(Math.min(6, level + 1))} `;

/** What a paragraph's property makes of it, as the mark that plain text would have. */
function markOf(name: string, attribute: Attribute): string | undefined {
  const value = Number(attribute("val"));
  if (name === "outlineLvl") return value < 9 ? headingMark(value + 1) : undefined;
  return name === "numId" && value > 0 ? "- " : undefined;
}

function marksOfStyles(xml: string | undefined): Map<string | undefined, string> {
  const marks = new Map<string | undefined, string>();
  let id: string | undefined;
  walkXml(xml, {
    open(name, attribute) {
      if (name === "style") id = attribute("styleId");
      // A built-in style has its English name, whatever the language of the program.
      const [isHeading, level = 0] =
        (name === "name" && /^(?:title|heading (\d))$/i.exec(attribute("val") ?? "")) || [];
      const mark = isHeading
        ? headingMark(Number(level))
        : (markOf(name, attribute) ?? (name === "basedOn" ? marks.get(attribute("val")) : undefined));
      if (mark && !marks.has(id)) marks.set(id, mark);
    },
  });
  return marks;
}

export function readDocx(document: string, styles: string | undefined): string {
  const marks = marksOfStyles(styles);
  const characters: Record<string, string> = { tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
  const pasted = new Pasted();
  let [tables, mark, text] = [0, "", ""];
  walkXml(document, {
    // A text box is written twice, and a tracked change keeps what was there before.
    skip: ["Fallback", "moveFrom", "del", "pPrChange"],
    open(name, attribute, parent) {
      if (name === "tbl") tables++;
      else if (name === "pStyle") mark = marks.get(attribute("val")) ?? "";
      else if (parent === "r" && Object.hasOwn(characters, name)) text += characters[name];
      else mark ||= markOf(name, attribute) ?? "";
    },
    text: (more, parent) => parent === "t" && (text += more),
    close(name) {
      if (name === "p" && tables > 0) text += " ";
      else if (name === "p" || (name === "tc" && tables === 1)) {
        if (name === "tc") pasted.cell(text.trim());
        else pasted.line(text.trim() && mark + text);
        mark = text = "";
      } else if ((name === "tr" && tables === 1) || (name === "tbl" && --tables === 0)) pasted.endRow();
    },
  });
  return String(pasted);
}
