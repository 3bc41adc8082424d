import { damaged, type Archive } from "./archive";
import { Pasted } from "./pasted";
import { walkXml } from "./xml";

type Look = "date" | "percent" | undefined;

const unescape = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function sharedStrings(xml: string | undefined): string[] {
  const strings: string[] = [];
  walkXml(xml, {
    skip: ["rPh"],
    open: (name) => name === "si" && strings.push(""),
    text: (text, parent) => parent === "t" && (strings[strings.length - 1] += text),
  });
  return strings;
}

/** A date is stored as a plain number, and only its style says what it is. */
function looksOfStyles(xml: string | undefined): Look[] {
  const codes = new Map<number, string>();
  const looks: Look[] = [];
  walkXml(xml, {
    open(name, attribute, parent) {
      if (name === "numFmt") codes.set(Number(attribute("numFmtId")), attribute("formatCode") ?? "");
      if (name !== "xf" || parent !== "cellXfs") return;
      const id = Number(attribute("numFmtId"));
      const code = (codes.get(id) ?? "").slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
      const isDate = (id >= 14 && id <= 22) || /[dy]|h+:m/i.test(code);
      looks.push(isDate ? "date" : id === 9 || id === 10 || code.includes("%") ? "percent" : undefined);
    },
  });
  return looks;
}

function shownNumber(value: number, look: Look, firstDay: number): string {
  if (look !== "date" || Math.abs(value) > 2_900_000)
    return look === "percent"
      ? `${Number((value * 100).toPrecision(15))}%`
      : String(Number(value.toPrecision(15)));
  const moment = new Date(firstDay + Math.round(value * 1440) * 60_000).toISOString();
  return value < 1 ? moment.slice(11, 16) : moment.slice(0, 10);
}

const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, "").slice(0, 3)].reduce(
    (column, letter) => column * 26 + parseInt(letter, 36) - 9,
    0,
  );

function readSheet(
  xml: string,
  pasted: Pasted,
  shown: (value: string, type: string, style: number) => string,
): void {
  let [row, column, value, type, style] = [0, 0, "", "", 0];
  walkXml(xml, {
    skip: ["rPh", "extLst"],
    open(name, attribute) {
      if (name === "row") {
        const gap = Math.max(0, Number(attribute("r")) - row - 1 || 0);
        pasted.endRow(gap);
        [row, column] = [row + gap + 1, 0];
      } else if (name === "c") {
        const gap = Math.max(0, columnOf(attribute("r") ?? "") - column - 1 || 0);
        pasted.skipCells(gap);
        [column, value, type, style] = [column + gap + 1, "", attribute("t") ?? "n", Number(attribute("s"))];
      }
    },
    text: (text, parent) => (parent === "v" || parent === "t") && (value += text),
    close(name) {
      if (name === "c") pasted.cell(value && shown(value, type, style));
      else if (name === "row") pasted.endRow();
    },
  });
}

export function readXlsx(workbook: string, archive: Archive): string {
  const paths = new Map<string | undefined, string>();
  walkXml(archive("xl/_rels/workbook.xml.rels"), {
    open(_, attribute) {
      const target = attribute("Target") ?? "";
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      paths.set(attribute("Id"), path).set(attribute("Type")?.split("/").at(-1), path);
    },
  });
  const part = (id: string | undefined): string | undefined => archive(paths.get(id) ?? "");
  const strings = sharedStrings(part("sharedStrings"));
  const looks = looksOfStyles(part("styles"));
  const firstDay = /date1904="(1|true)"/.test(workbook) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const shown = (value: string, type: string, style: number): string => {
    if (type === "n" && Number.isFinite(Number(value)))
      return shownNumber(Number(value), looks[style], firstDay);
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    const text = type === "s" ? strings[Number(value)] : value;
    if (text === undefined) throw damaged();
    return unescape(text);
  };
  const pasted = new Pasted();
  walkXml(workbook, {
    open(name, attribute) {
      if (name !== "sheet" || (attribute("state") ?? "visible") !== "visible") return;
      const xml = part(attribute("id"));
      if (xml === undefined) throw damaged();
      pasted.sheet(attribute("name"));
      readSheet(xml, pasted, shown);
    },
  });
  return String(pasted);
}
