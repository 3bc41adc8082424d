import type { Puzzleset } from "word-peril-core";
import type { Strings } from "../strings";

/** Prints from a frame of its own, so that nothing of the page around the game is on the sheet. */
export function printAnswerSheet({ title, puzzles }: Puzzleset, strings: Strings, parent: ParentNode): void {
  parent.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { title: strings.print, hidden: true });
  parent.append(frame);
  const sheet = frame.contentWindow!.document;
  const add = (to: Element, tag: string, style: string, text = ""): HTMLElement => {
    const element = to.appendChild(sheet.createElement(tag));
    element.style.cssText = style;
    element.textContent = text;
    return element;
  };
  const addRow = (to: Element, tag: string, cells: string[]): void => {
    const row = add(to, "tr", "break-inside: avoid");
    for (const cell of cells)
      add(row, tag, "padding: 3pt 6pt; border-bottom: 0.5pt solid #888; text-align: start", cell);
  };
  sheet.title = title;
  add(sheet.body, "h1", "font: bold 16pt sans-serif", title);
  const table = add(sheet.body, "table", "width: 100%; border-collapse: collapse; font: 11pt sans-serif");
  addRow(add(table, "thead", ""), "th", ["", strings.clue, strings.answer]);
  const body = add(table, "tbody", "");
  puzzles.forEach(({ clue, text }, index) => addRow(body, "td", [String(index + 1), clue, text]));
  frame.contentWindow!.print();
}
