import { writeCsv } from "word-peril-core";

// Saving, copying and printing text.

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** With a byte-order mark, without which Excel misreads accents. */
export function saveCsv(name: string, rows: Parameters<typeof writeCsv>[0]): void {
  saveFile(`${name}.csv`, `\uFEFF${writeCsv(rows)}`);
}

/** Returns whether the copy worked: a page on plain HTTP has no clipboard, and a browser may refuse. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The first row is the heading. */
export type Table = readonly (readonly (string | number)[])[];

/** Prints from a frame of its own, so that nothing of the page around the game is on the sheet. */
export function printTables(parent: ParentNode, title: string, ...tables: Table[]): void {
  parent.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { title, hidden: true });
  parent.append(frame);
  const sheet = frame.contentWindow!.document;
  const add = (to: Element, tag: string, style: string, text = ""): HTMLElement => {
    const element = to.appendChild(sheet.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  };
  const addRow = (to: Element, tag: string, cells: Table[number] = []): void => {
    const row = add(to, "tr", "break-inside: avoid");
    for (const cell of cells)
      add(row, tag, "padding: 3pt 6pt; border-bottom: 0.5pt solid #888; text-align: start", String(cell));
  };
  sheet.title = title;
  add(sheet.body, "h1", "font: bold 16pt sans-serif", title);
  for (const [head, ...rows] of tables) {
    const table = add(
      sheet.body,
      "table",
      "width: 100%; margin-bottom: 18pt; border-collapse: collapse; font: 11pt sans-serif",
    );
    addRow(add(table, "thead", ""), "th", head);
    const body = add(table, "tbody", "");
    for (const row of rows) addRow(body, "td", row);
  }
  frame.contentWindow!.print();
}
