import type { Archive } from "./archive";
import { damaged } from "./damaged";
import { shownNumber } from "./number-formats";
import type { Pasted } from "./pasted";
import { walkXml } from "./xml";

const mostColumns = 16_384;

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

// These two built-in formats depend on the user's country, so use the ISO order.
const localFormats: [number, string][] = [
  [14, "yyyy-mm-dd"],
  [22, "yyyy-mm-dd hh:mm"],
];

/** Each style's number format: its code, or the number of a built-in one. */
function formatsOfStyles(xml: string | undefined): (string | number)[] {
  const codes = new Map(localFormats);
  const formats: (string | number)[] = [];
  walkXml(xml, {
    skip: ["dxfs"],
    open(name, attribute, parent) {
      const id = Number(attribute("numFmtId") ?? 0);
      if (name === "numFmt") codes.set(id, (attribute("formatCode") ?? "").slice(0, 255));
      else if (name === "xf" && parent === "cellXfs") formats.push(codes.get(id) ?? id);
    },
  });
  return formats;
}

const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, "").slice(0, 3)].reduce(
    (column, letter) => column * 26 + parseInt(letter, 36) - 9,
    0,
  );

const isSet = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/**
 * The last row of each merged cell, keyed by "row column". They are found first, because the XML
 * lists them after the cells.
 */
function mergesIn(xml: string): Map<string, number> {
  const merges = xml.matchAll(/mergeCell\s+ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"/g);
  return new Map(
    Array.from(merges, ([, column, first, last]) => [`${first} ${columnOf(column!)}`, Number(last)]),
  );
}

function readSheet(
  xml: string,
  pasted: Pasted,
  shown: (value: string, type: string, style: number) => string,
): void {
  const merges = mergesIn(xml);
  const merged = new Map<number, { text: string; last: number }>();
  const hiddenColumns = new Uint8Array(mostColumns + 1);
  let cells = new Map<number, string>();
  let [row, column, value, type, style, isHidden] = [0, 0, "", "", 0, false];

  function endRow(): void {
    for (const [at, { text, last }] of merged) {
      if (last < row) merged.delete(at);
      else cells.set(at, text);
    }
    let written = 0;
    for (const [at, text] of merged.size > 0 ? [...cells].sort(([a], [b]) => a - b) : cells) {
      if (isHidden || hiddenColumns[at]) pasted.hasHidden = true;
      else {
        pasted.skipCells(at - written - 1);
        pasted.cell(text);
        written = at;
      }
    }
    pasted.endRow();
  }

  walkXml(xml, {
    skip: ["rPh", "extLst"],
    open(name, attribute) {
      if (name === "col" && isSet(attribute("hidden")))
        hiddenColumns.fill(1, Number(attribute("min")), Number(attribute("max")) + 1);
      else if (name === "row") {
        const gap = Math.max(0, Number(attribute("r")) - row - 1 || 0);
        pasted.endRow(gap);
        [row, column, cells, isHidden] = [row + gap + 1, 0, new Map(), isSet(attribute("hidden"))];
      } else if (name === "c") {
        column = Math.max(column + 1, columnOf(attribute("r") ?? "") || 0);
        [value, type, style] = ["", attribute("t") ?? "n", Number(attribute("s"))];
      }
    },
    text: (text, parent) => (parent === "v" || parent === "t") && (value += text),
    close(name) {
      if (name === "row") endRow();
      if (name !== "c" || !value) return;
      const text = shown(value, type, style);
      const last = merges.size > 0 ? (merges.get(`${row} ${column}`) ?? 0) : 0;
      cells.set(column, text);
      if (last > row && text.trim()) merged.set(column, { text, last });
    },
  });
}

export function readXlsx(workbook: string, part: Archive, pasted: Pasted): void {
  const strings = sharedStrings(part("sharedStrings"));
  const formats = formatsOfStyles(part("styles"));
  const date1904 = /date1904="(1|true)"/.test(workbook);
  const shown = (value: string, type: string, style: number): string => {
    if (type === "n" && Number.isFinite(Number(value)))
      return shownNumber(Number(value), formats[style] ?? 0, date1904);
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    const text = type === "s" ? strings[Number(value)] : value;
    if (text === undefined) throw damaged();
    return unescape(text);
  };
  walkXml(workbook, {
    open(name, attribute) {
      if (name !== "sheet" || (attribute("state") ?? "visible") !== "visible") return;
      const xml = part(attribute("id") ?? "");
      if (xml === undefined) throw damaged();
      pasted.sheet(attribute("name"));
      readSheet(xml, pasted, shown);
    },
  });
}
