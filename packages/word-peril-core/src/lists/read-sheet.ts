// Reads one sheet. Each step gets its decisions from the planner, and then applies them.
import { applyAlternate, applyPairs, applySingle } from "./apply/lines";
import { applyTable, gridOf } from "./apply/table";
import { isSureHeader } from "./grid/column-names";
import { doubtHeader } from "./detect/doubts";
import { share } from "./grid/likeness";
import { detectLines, topOfLines } from "./detect/lines";
import { detectSheet, hasTags } from "./detect/sheet";
import { detectTable, fitsTable } from "./detect/table";
import type { Found, Grid } from "./entries";
import { dropBullets } from "./grid/bullets";
import { dropCellErrors } from "./grid/cell-errors";
import { takeClozes } from "./grid/cloze";
import { takeDirectives, withoutTags } from "./grid/directives";
import { type Line, splitLines } from "./grid/lines";
import { splitNumberedColumns } from "./grid/numbered-columns";
import { joinQuiz } from "./grid/quiz";
import { type Row, filledCells, parseRows } from "./grid/rows";
import { type Section, asLines, splitSections } from "./grid/sections";
import { joinBlocks, joinHalves, splitWords } from "./grid/shapes";
import type { Table } from "./grid/table";
import { listLimits } from "./limits";
import { tooManyPuzzles } from "./past-limits";
import type { Part } from "./planner";

/** Joins the parts' entries. Every other field comes from the first part that has it. */
export function joinFound(parts: Found[]): Found {
  const joined: Found = { entries: parts.flatMap(({ entries }) => entries) };
  for (const part of parts.toReversed())
    Object.assign(
      joined,
      Object.fromEntries(
        Object.entries(part).filter(([name, value]) => name !== "entries" && value !== undefined),
      ),
    );
  return joined;
}

export function readTable(table: Table, part: Part, shape?: Partial<Grid>): Found {
  if (table.rows.length === 0) return { entries: [] };
  const plan = part.planner.decide(
    "table",
    part.place,
    () => detectTable(table, part),
    (kept) => fitsTable(table, kept, part),
  );
  part.planner.grid ??= { ...gridOf(table, plan), ...shape };
  return applyTable(table, plan, part.warn);
}

function readLines(lines: Line[], areCells: boolean, part: Part): Found {
  if (lines.length === 0) return { entries: [] };
  const plan = part.planner.decide(
    "lines",
    part.place,
    () => detectLines(lines, areCells, part),
    (kept) => kept.top === topOfLines(lines, kept),
  );
  if (plan.form === "alternate") {
    part.planner.grid ??= {
      names: [],
      rows: joinBlocks(lines.slice(plan.above, plan.above + 20), 2).rows.map(({ cells }) => cells),
      linesPerEntry: 2,
      clueColumn: plan.clue + 1,
      puzzleColumn: 2 - plan.clue,
    };
    return applyAlternate(lines, plan, part.warn);
  }
  // Refuse early: even allowing for headings, this many lines is too many puzzles.
  if (plan.form === "single" && lines.length > listLimits.puzzles * 1.5) throw tooManyPuzzles();
  if (plan.form === "single") return { separator: "none", ...applySingle(lines, plan, part.warn) };
  const { rows, title } = applyPairs(lines, plan, part.warn);
  const found = readTable({ rows, isSplit: true, isOrdered: plan.isOrdered }, part);
  return { ...found, separator: plan.separator, title: title ?? found.title };
}

const headerOf = ({ rows, isRuled }: Section): string[] | undefined =>
  rows.slice(0, 4).find(({ cells }, index) => (isRuled && index === 0) || isSureHeader(cells.slice(0, 100)))
    ?.cells;

/**
 * Reads a sheet's sections. One with a header is a table of its own. Those without are read
 * together, so that they all get the same clue and puzzle columns.
 */
function readSections(
  all: Row[],
  table: Omit<Table, "rows">,
  delimiter: string,
  areCells: boolean,
  part: Part,
): Found {
  const sections = splitSections(all);
  const [first, second] = sections;
  // A header above the first heading applies to every section.
  const shared = first && !first.lead && second && first.rows.length === 1 ? headerOf(first) : undefined;
  const tables = new Map<string, Table>();
  const plain: Row[] = [];
  for (const section of sections.slice(shared ? 1 : 0)) {
    const { lead, heading = "", rows, isRuled } = section;
    if (rows.length === 0) continue;
    const header = rows.some(({ cells }) => cells.length > 1) ? headerOf(section) : undefined;
    const isTable =
      header !== undefined ||
      part.planner.decide(
        "isTable",
        `${part.place}/${heading}`,
        () => share(rows, ({ cells }) => cells.length > 1) >= 0.4,
      );
    if (isRuled && rows.length === 1)
      doubtHeader({ text: filledCells(rows[0]!).join(", "), at: rows[0]!.at }, part.warn);
    // Tables of different widths have different columns.
    const key = header ? `${heading}/${tables.size}` : `${second ? Math.max(2, rows[0]!.cells.length) : ""}`;
    if (isTable && !tables.has(key))
      tables.set(key, { ...table, rows: [], isRuled, names: header ? undefined : (table.names ?? shared) });
    if (!isTable && lead) plain.push(lead);
    for (const row of rows) (isTable ? tables.get(key)!.rows : plain).push(row);
  }
  const options = { header: tables.size > 0 ? false : part.options.header };
  const found = joinFound([
    ...[...tables].map(([key, each]) => readTable(each, { ...part, place: `${part.place}/${key}` })),
    readLines(asLines(plain, delimiter), areCells, { ...part, options }),
  ]);
  if (second) found.entries.sort((a, b) => a.at - b.at);
  return {
    ...found,
    title: first?.lead && (first.rows.length === 0 || !second?.lead) ? first.heading : found.title,
  };
}

/** Reads a table, or else plain lines. Each entry's `at` is its line. With `areCells`, only tabs stand between cells. */
export function readSheet(source: string, areCells: boolean, part: Part): Found {
  const { planner, place, warn } = part;
  const {
    body,
    delimiter: declared = areCells ? "\t" : undefined,
    names,
    clean,
  } = takeDirectives(source, areCells);
  const cleaned = (isTagged: boolean): ReturnType<typeof takeClozes> =>
    takeClozes(isTagged ? withoutTags(cells) : cells, declared);
  const cells = dropCellErrors(body, warn);
  const plan = planner.decide("sheet", place, () => ({
    hasTags: hasTags(cells),
    ...detectSheet(cleaned(hasTags(cells)).rest, declared, part),
  }));
  const { rest, clozes } = cleaned(plan.hasTags);
  const text = dropBullets(rest, plan);
  const { form, delimiter } = plan;
  const read = (): Found => {
    if (form === "quiz") return readTable({ rows: joinQuiz(splitLines(text)), isOrdered: true }, part);
    if (form === "blocks" || form === "halves") {
      const table =
        form === "blocks"
          ? joinBlocks(splitLines(text), plan.size ?? 2)
          : { rows: joinHalves(splitLines(text)), isOrdered: true };
      return readTable(
        table,
        { ...part, options: { header: false, ...part.options } },
        form === "blocks" ? { linesPerEntry: plan.size } : { answersFollow: true },
      );
    }
    if (form === "words")
      return readTable(
        { rows: splitWords(splitLines(text)) },
        { ...part, options: { header: false, ...part.options, allWords: true } },
      );
    if (form !== "table")
      return readLines(
        form === "numbered" ? splitNumberedColumns(text).lines : splitLines(text),
        false,
        part,
      );
    const areWhole = areCells && delimiter === "\t";
    const found = readSections(
      parseRows(text, delimiter, warn).map(clean),
      { names, delimiter: areWhole ? undefined : delimiter },
      delimiter,
      areWhole,
      part,
    );
    return { ...found, separator: delimiter, format: delimiter === "\t" ? "tsv" : "csv" };
  };
  const found = { format: "text", separator: "none", ...read() };
  return clozes.length > 0
    ? { ...found, entries: [...found.entries, ...clozes].sort((a, b) => a.at - b.at) }
    : found;
}
