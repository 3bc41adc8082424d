import type { Row } from "./rows";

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
/** The names of a card's fields, where the file gives none. */
export const ankiSides = ["Front", "Back"];
const ankiLine = /^#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)$/gm;

/** Removes only the HTML tags that flashcards use, so that `x<y and y>z` is kept. */
export const withoutTags = (html: string): string =>
  html
    .replace(/<\/?(?:br|div|p|li)\b[^<>\n]{0,500}>|\[sound:[^[\]\n]{0,500}\]/gi, " ")
    .replace(
      /<\/?(?:[biusa]|em|strong|span|font|su[bp]|img|[ou]l|ruby|r[bt]|code|h\d)(?:\s[^<>\n]{0,500})?>/gi,
      "",
    );

/** Quizlet can end each card with a semicolon, and write them all on one line. */
function withCardsOnLines(text: string): string {
  const cards = text.trimEnd().replace(/;$/, "").split(";", 50);
  const isOneLine = !text.trim().includes("\n");
  return isOneLine && cards.length > 2 && cards.every((card) => /\t|,\S/.test(card))
    ? text.split(";", 600_000).join("\n")
    : text;
}

export function takeDirectives(text: string, areCells: boolean): Directives {
  const start = text.slice(0, 2000);
  const [excelLine = "", delimiter] = /^"?sep=([\t;,|:])"?[\t;, ]*(?=\n)/i.exec(start) ?? [];
  const [head = ""] = /^\s*(?:#.*\n\s*)+/.exec(start) ?? [];
  const said = new Map([...head.matchAll(ankiLine)].map(([, name, value]) => [name!, value!]));
  if (!["separator", "html", "columns"].some((name) => said.has(name)))
    return {
      body: areCells ? text : withCardsOnLines(text.slice(excelLine.length)),
      delimiter,
      clean: (row) => row,
    };

  const columns = said.get("columns");
  const separator = said.get("separator") ?? /[\t;,|]/.exec(columns ?? "")?.[0] ?? "tab";
  const ownColumns = [...said].flatMap(([name, value]) =>
    name.endsWith(" column") ? Number(value) - 1 : [],
  );
  const delimiterSaid = Object.values(ankiSeparators).find(
    (each) => each === separator || each === ankiSeparators[separator.trim().toLowerCase()],
  );
  const fieldsOf = (cells: string[]): string[] =>
    cells.filter((_, index) => !ownColumns.includes(index)).slice(0, columns ? undefined : 2);
  return {
    body: head.replace(ankiLine, "") + text.slice(head.length),
    delimiter: delimiterSaid,
    names: columns ? fieldsOf(columns.split(delimiterSaid ?? "\t")) : ankiSides,
    clean: ({ cells, at }) => ({ cells: fieldsOf(cells), at }),
  };
}
