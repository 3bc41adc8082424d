// Collects the rows that JSON holds. A record's keys are the header, and its group is one more column.
import { namesDates } from "../dates";
import type { namedColumns } from "../grid/column-names";
import type { Row } from "../grid/rows";
import type { Table } from "../grid/table";
import type { JsonNode } from "../json/tree";
import { listLimits } from "../limits";
import { tooManyCells } from "../past-limits";

const mostColumns = 100;
const mostCells = listLimits.cells * 2;

export const cellOf = ({ kind, value }: JsonNode): string =>
  kind === "text" || (kind === "other" && value !== "null") ? value : "";

/** Which of a record's keys hold what. */
export type Keys = Partial<Record<"clue" | "puzzle" | "question", string>> &
  Pick<ReturnType<typeof namedColumns>, "role">;

interface Collected {
  rows: Row[];
  groups: string[];
  /** Each key's column. */
  columns: Map<string, number>;
  keys?: Keys;
}

export class JsonTables {
  readonly #tables: Table[] = [];
  readonly #records = new Map<string, Collected>();
  readonly #listed: Row[] = [];
  #cells = 0;

  constructor(private readonly isVersion1: boolean) {}

  get isEmpty(): boolean {
    return this.#tables.length + this.#records.size + this.#listed.length === 0;
  }

  /** A text in a list, with the name of that list as its clue. */
  addText({ value, at }: JsonNode, group: string): void {
    this.#listed.push({ cells: [group, value], at });
  }

  /** Rows with no header. `names` is empty where the first row cannot be one. */
  addRows(rows: Row[], names?: []): void {
    this.#tables.push({ rows, names, place: names ? "" : "rows", isData: true });
  }

  /** Records with the same `place` share a table. Without `keys`, its columns are left to be guessed. */
  addRecord(
    place: string,
    fields: JsonNode[],
    { at, others }: Pick<Row, "at" | "others">,
    group: string,
    keys?: Keys,
  ): void {
    if (!this.#records.has(place))
      this.#records.set(place, { rows: [], groups: [], columns: new Map(), keys });
    const { rows, groups, columns } = this.#records.get(place)!;
    // A guessed table of version 1 has only the keys of its first record.
    const mayGrow = keys !== undefined || !this.isVersion1 || rows.length === 0;
    const cells = new Array<string>(columns.size);
    for (const field of fields) {
      // A repeated key, as where two records have run together, has a column of its own.
      const key = cells[columns.get(field.key) ?? -1] === undefined ? field.key : `${field.key} 2`;
      if (
        mayGrow &&
        !columns.has(key) &&
        (columns.size < mostColumns || Object.values(keys ?? {}).includes(key))
      )
        columns.set(key, columns.size);
      if (columns.has(key)) cells[columns.get(key)!] ??= cellOf(field);
    }
    // Records with different keys leave gaps, and one with a list is repeated, so count again.
    if ((this.#cells += Math.max(fields.length, columns.size)) > mostCells) throw tooManyCells();
    rows.push({ cells, at, others });
    groups.push(group);
  }

  #tableOf(place: string, { rows, groups, columns: at, keys }: Collected): Table {
    const names = [...at.keys()];
    const groupColumn = groups.some(Boolean) && (keys || !this.isVersion1) ? names.push("") - 1 : undefined;
    if (rows.length * names.length > mostCells) throw tooManyCells();
    rows.forEach(({ cells }, index) => {
      names.forEach((_, column) => (cells[column] ??= column === groupColumn ? groups[index]! : ""));
    });
    const columns = keys && {
      clue: keys.clue === undefined ? groupColumn : at.get(keys.clue),
      puzzle: at.get(keys.puzzle!)!,
      question: at.get(keys.question!),
      role: keys.role,
      date: names.findIndex(namesDates),
      language: names.findIndex((name) => /^lang(uage)?$/i.test(name)),
    };
    return { place, rows, names, groupColumn, columns, isFixed: keys && this.isVersion1, isData: true };
  }

  all(): Table[] {
    const isFixed = this.isVersion1 || this.#listed.every(({ cells }) => !cells[0]);
    const tables: Table[] = [
      ...[...this.#records].map(([place, records]) => this.#tableOf(place, records)),
      { place: "listed", rows: this.#listed, names: [], columns: { clue: 0, puzzle: 1 }, isFixed },
    ];
    return [...this.#tables, ...tables].filter(({ rows }) => rows.length > 0);
  }
}
