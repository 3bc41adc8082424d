import type { Pasted } from "./pasted";
import { walkXml, type Attribute } from "./xml";

const headingMark = (level: number): string => `${"#".repeat(Math.min(6, level + 1))} `;

/** The plain-text mark for a paragraph's property: "#" for a heading, or "- " for a list item. */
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

/** The styles whose text Word does not show. */
function hiddenStyles(xml: string | undefined): Set<string | undefined> {
  const hidden = new Set<string | undefined>();
  let id: string | undefined;
  walkXml(xml, {
    open(name, attribute) {
      if (name === "style") id = attribute("styleId");
      else if (name === "vanish" ? id && isOn(attribute) : name === "basedOn" && hidden.has(attribute("val")))
        hidden.add(id);
    },
  });
  return hidden;
}

const characters: Record<string, string> = { tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
// Word's AutoCorrect turns --> and the like into these characters of a symbol font.
const symbols: Record<string, string> = {
  F0E0: "→",
  F0E8: "→",
  F0AE: "→",
  F0DE: "→",
  F0B4: "×",
  F0B8: "÷",
  F0B7: "•",
  F0A7: "•",
};
// What is written before each part of an equation.
const equationParts: Record<string, string> = { num: "", den: "/", sup: "^", sub: "_", rad: "√" };
const otherEquations = ["nary", "m", "acc", "bar", "limLow", "limUpp", "eqArr"];

const isOn = (attribute: Attribute): boolean => !["0", "false", "off"].includes(attribute("val") ?? "");

/**
 * Writes a table row as one row for each paragraph in its cells. A cell with a single paragraph is
 * repeated in each of them.
 */
function writeRow(cells: string[][], pasted: Pasted): void {
  const height = cells.reduce((most, { length }) => Math.max(most, length), 1);
  for (let row = 0; row < height; row++) {
    for (const paragraphs of cells) pasted.cell(paragraphs[paragraphs.length === 1 ? 0 : row] ?? "");
    pasted.endRow();
  }
}

export function readDocx(document: string, styles: string | undefined, pasted: Pasted): void {
  const [marks, hidden] = [marksOfStyles(styles), hiddenStyles(styles)];
  /** The paragraphs that are open. They nest when one holds a text box. */
  const paragraphs: { mark: string; text: string; isHidden?: boolean; isJoined?: boolean }[] = [];
  /** The text of paragraphs whose end was deleted, which goes on in the next. */
  let carried = "";
  let isRaised = false;
  /** Where each open part of an equation starts in its paragraph. */
  const starts: number[] = [];
  const placeholders: boolean[] = [];
  let [above, cells]: [string[][], string[][]] = [[], []];
  let [tables, span, isMerged, isHidden] = [0, 1, false, false];

  function write(text: string): void {
    if (isHidden || placeholders.at(-1)) pasted.hasHidden ||= text.trim() !== "";
    else if (paragraphs.length > 0) paragraphs.at(-1)!.text += text;
    pasted.hasLost ||= text === "\ufffd";
  }

  function openInTable(name: string, attribute: Attribute): void {
    if (name === "tc") [span, isMerged] = [1, false];
    else if (name === "gridSpan" || name === "gridBefore")
      span = Math.min(Number(attribute("val")) || 1, 100);
    else if (name === "vMerge") isMerged = attribute("val") !== "restart";
    if (name === "tc") cells.push([]);
    if (name === "gridBefore") while (cells.length < span) cells.push([]);
  }

  function closeInTable(name: string): void {
    if (name === "tc" && isMerged) cells[cells.length - 1] = above[cells.length - 1] ?? [];
    if (name === "tc") while (--span > 0) cells.push([]);
    if (name !== "tr") return;
    writeRow(cells, pasted);
    [above, cells] = [cells, []];
  }

  walkXml(document, {
    // Skip a text box's second copy (`Fallback`), the old side of tracked changes, and
    // pronunciation guides (`rt`).
    skip: ["Fallback", "moveFrom", "pPrChange", "rPrChange", "tcPrChange", "rt"],
    open(name, attribute, parent) {
      const paragraph = paragraphs.at(-1);
      if (tables === 1) openInTable(name, attribute);
      if (name === "tbl") tables++;
      else if (name === "p") [paragraphs[paragraphs.length], carried] = [{ mark: "", text: carried }, ""];
      else if (name === "del" && parent === "rPr" && paragraph) paragraph.isJoined = true;
      else if (name === "r") [isHidden, isRaised] = [parent === "del" || paragraph?.isHidden === true, false];
      else if (name === "rStyle") isHidden ||= hidden.has(attribute("val"));
      else if (name === "pStyle" && paragraph && hidden.has(attribute("val"))) paragraph.isHidden = true;
      else if (name === "vertAlign") isRaised = attribute("val") === "superscript";
      else if (name === "vanish") isHidden ||= isOn(attribute);
      else if (name === "sdt") placeholders.push(placeholders.at(-1) ?? false);
      else if (name === "showingPlcHdr") placeholders.splice(-1, 1, isOn(attribute));
      else if (name === "sym") write(symbols[attribute("char")?.toUpperCase() ?? ""] ?? "\ufffd");
      else if (parent === "r" && Object.hasOwn(characters, name)) write(characters[name]!);
      else if (otherEquations.includes(name)) write("\ufffd");
      else if (Object.hasOwn(equationParts, name) || name === "d") starts.push(paragraph?.text.length ?? 0);
      else if (paragraph)
        paragraph.mark =
          name === "pStyle"
            ? (marks.get(attribute("val")) ?? "")
            : paragraph.mark || (markOf(name, attribute) ?? "");
    },
    text(text, parent) {
      // Write an exponent with "^". Other raised text, such as the "st" of 1st, stays as it is.
      if (parent === "t") write(isRaised && /^[-−]?\d+$|^[nx]$/.test(text) ? `^${text}` : text);
      else if (parent === "delText") pasted.hasHidden = true;
    },
    close(name) {
      const paragraph = paragraphs.at(-1);
      if (name === "r") isHidden = false;
      else if (name === "sdt") placeholders.pop();
      else if (name === "tbl" && --tables === 0) pasted.endRow();
      else if (paragraph && (Object.hasOwn(equationParts, name) || name === "d")) {
        const start = starts.pop()!;
        const part = paragraph.text.slice(start);
        const isWhole = name !== "d" && /^[\p{L}\p{N}.]*$/u.test(part);
        if (part)
          paragraph.text =
            paragraph.text.slice(0, start) + (equationParts[name] ?? "") + (isWhole ? part : `(${part})`);
      } else if (name === "p") {
        const { mark, text, isJoined } = paragraphs.pop()!;
        if (isJoined && tables === 0) carried = text;
        else if (tables === 0) pasted.line(text.trim() && mark + text);
        else if (text.trim()) cells.at(-1)?.push(text.trim());
      }
      if (tables === 1) closeInTable(name);
    },
  });
  if (carried) pasted.line(carried);
}
