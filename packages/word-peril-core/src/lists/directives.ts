import type { Row } from "./table/rows";

/** What Excel or Anki says of a file in its first lines. */
interface Directives {
  /** The text, with those lines left empty. */
  body: string;
  delimiter?: string;
  names?: string[];
  clean(row: Row): Row;
}

const ankiSeparators: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};
const ankiLine = /^#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)$/gm;

const withoutTags = (html: string): string =>
  html.replace(/<\/?(?:br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");

/** Quizlet can end each card with a semicolon, and write them all on one line. */
function withCardsOnLines(text: string): string {
  const cards = text.trimEnd().replace(/;$/, "").split(";", 50);
  const isOneLine = !text.trim().includes("\n");
  return isOneLine && cards.length > 2 && cards.every((card) => /\t|,\S/.test(card))
    ? text.split(";", 600_000).join("\n")
    : text;
}

export function takeDirectives(text: string): Directives {
  const start = text.slice(0, 2000);
  const [excelLine = "", delimiter] = /^"?sep=([\t;,|:])"?[\t;, ]*(?=\n)/i.exec(start) ?? [];
  const [head = ""] = /^\s*(?:#.*\n\s*)+/.exec(start) ?? [];
  const said = new Map([...head.matchAll(ankiLine)].map(([, name, value]) => [name!, value!]));
  if (!said.has("separator") && !said.has("html"))
    return { body: withCardsOnLines(text.slice(excelLine.length)), delimiter, clean: (row) => row };

  const separator = said.get("separator") ?? "tab";
  const ownColumns = [...said].flatMap(([name, value]) =>
    name.endsWith(" column") ? Number(value) - 1 : [],
  );
  const isHtml = said.get("html")?.trim() === "true";
  return {
    body: head.replace(ankiLine, "") + text.slice(head.length),
    delimiter: Object.values(ankiSeparators).find(
      (each) => each === separator || each === ankiSeparators[separator.trim().toLowerCase()],
    ),
    names: ["Front", "Back"],
    clean: ({ cells, at }) => ({
      cells: cells
        .filter((_, index) => !ownColumns.includes(index))
        .slice(0, 2)
        .map((cell) => (isHtml ? withoutTags(cell) : cell)),
      at,
    }),
  };
}
