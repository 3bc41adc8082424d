import { sheetLine } from "../grid/sheets";
import { listLimits } from "../limits";
import { refuseIfLarge, tooManyParts } from "../past-limits";

/** Collects the text that pasting a workbook or a document would give. */
export class Pasted {
  /** Something was passed over because the user does not see it. */
  hasHidden = false;
  /** Something could not be written as text. */
  hasLost = false;
  readonly #parts: string[] = [];
  #size = 0;
  #sheets = 0;
  #row = "";
  #gap = { rows: 0, cells: 0 };

  /**
   * Adds a cell. Empty cells and rows are only counted until text follows, because a sheet may end
   * in a million of them.
   */
  cell(text: string, times = 1): void {
    const line = text.replace(/[\t-\r]+/g, " ");
    if (!line.trim()) return this.skipCells(times);
    const quoted = /^ *"/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
    refuseIfLarge(this.#size + this.#row.length + this.#gap.cells + (quoted.length + 1) * times);
    this.#row += "\t".repeat(this.#gap.cells) + quoted + `\t${quoted}`.repeat(times - 1);
    this.#gap.cells = 1;
  }

  skipCells(count: number): void {
    this.#gap.cells += count;
  }

  endRow(times = 1): void {
    if (this.#row) this.line(this.#row, times);
    else this.#gap.rows += times;
    this.#row = "";
    this.#gap.cells = 0;
  }

  line(text: string, times = 1): void {
    refuseIfLarge((this.#size += this.#gap.rows + (text.length + 1) * times));
    this.#parts.push("\n".repeat(this.#gap.rows) + `${text}\n`.repeat(times));
    this.#gap.rows = 0;
  }

  sheet(name = ""): void {
    this.#gap.rows = 0;
    if (++this.#sheets > listLimits.sheets) throw tooManyParts();
    this.line(sheetLine(name.trim() || "Sheet"));
  }

  toString(): string {
    return this.#parts.join("");
  }
}
