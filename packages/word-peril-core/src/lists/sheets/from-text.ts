// Cuts text into sheets and tables. Each step gets its decisions from the planner.
import { hasMoreLinesThan } from "../count-matches";
import { doubtHeader, doubtSides } from "../detect/doubts";
import { otherSheets } from "../detect/other-sheets";
import { detectSheet, hasTags } from "../detect/sheet";
import type { Place, Report } from "../diagnostics";
import type { Warn } from "../entries";
import { dropBullets } from "../grid/bullets";
import { dropCellErrors } from "../grid/cell-errors";
import { takeClozes } from "../grid/cloze";
import { isSureHeader } from "../grid/column-names";
import { ankiSides, takeDirectives, withoutTags } from "../grid/directives";
import { share } from "../grid/likeness";
import { splitLines } from "../grid/lines";
import { splitNumberedColumns } from "../grid/numbered-columns";
import { joinQuiz, joinTicked } from "../grid/quiz";
import { type Row, filledCells, parseRows } from "../grid/rows";
import { type Section, asLines, splitSections } from "../grid/sections";
import { joinBlocks, joinHalves, splitWords } from "../grid/shapes";
import { isUnnamed, splitSheets } from "../grid/sheets";
import type { Sheet, Table, Workbook } from "../grid/table";
import { listLimits } from "../limits";
import { choosesColumns, type LoadOptions } from "../options";
import { tooManyPuzzles } from "../past-limits";
import type { SheetPlan } from "../plan";
import type { Part, Planner } from "../planner";
import { chooseSheets } from "./choose";
import { tablesOfLines } from "./from-lines";

type Tables = Omit<Sheet, "heading" | "offset">;

const headerOf = ({ rows, isRuled }: Section): string[] | undefined =>
  rows.slice(0, 4).find(({ cells }, index) => (isRuled && index === 0) || isSureHeader(cells.slice(0, 100)))
    ?.cells;

/**
 * A section with a header is a table of its own. Those without are joined, so that they all get the
 * same clue and puzzle columns.
 */
function tablesOfSections(
  all: Row[],
  names: string[] | undefined,
  delimiter: string,
  areCells: boolean,
  part: Part,
): Tables {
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
      tables.set(key, {
        rows: [],
        place: `${part.place}/${key}`,
        delimiter: areCells ? undefined : delimiter,
        isRuled,
        names: header ? undefined : (names ?? shared),
      });
    if (!isTable && lead) plain.push(lead);
    for (const row of rows) (isTable ? tables.get(key)!.rows : plain).push(row);
  }
  const options = { header: tables.size > 0 ? false : part.options.header };
  const title = first?.rows.length === 0 || !second?.lead ? first?.lead && first.heading : undefined;
  return {
    tables: [...tables.values(), ...tablesOfLines(asLines(plain, delimiter), areCells, { ...part, options })],
    isMixed: second !== undefined,
    about: { title, separator: delimiter, format: delimiter === "\t" ? "tsv" : "csv" },
  };
}

/** The tables of a text that has no delimiter. */
function tablesOfForm(text: string, { form, size = 2 }: SheetPlan, part: Part): Table[] {
  const lines = form === "numbered" ? splitNumberedColumns(text).lines : splitLines(text);
  const { place } = part;
  const options = { header: false, ...part.options };
  switch (form) {
    case "quiz":
      return [{ place, rows: joinQuiz(lines), isOrdered: true }];
    case "ticked":
      return [{ place, rows: joinTicked(lines), columns: { clue: 0, puzzle: 1 }, isFixed: true }];
    case "blocks":
      return [{ place, options, ...joinBlocks(lines, size), shape: { linesPerEntry: size } }];
    case "halves":
      return [{ place, options, rows: joinHalves(lines), isOrdered: true, shape: { answersFollow: true } }];
    case "words":
      return [{ place, options: { ...options, allWords: true }, rows: splitWords(lines) }];
    default:
      return tablesOfLines(lines, false, part);
  }
}

/** Each row's `at` is its line. With `areCells`, only tabs stand between cells. */
function tablesOfSheet(source: string, areCells: boolean, part: Part): Tables {
  const { planner, place, warn } = part;
  const {
    body,
    delimiter: declared = areCells ? "\t" : undefined,
    names,
    clean,
  } = takeDirectives(source, areCells);
  if (names === ankiSides && !planner.isKept && !choosesColumns(part.options)) doubtSides(warn);
  const cells = dropCellErrors(body, warn);
  const cleaned = (isTagged: boolean): ReturnType<typeof takeClozes> =>
    takeClozes(isTagged ? withoutTags(cells) : cells, declared);
  const plan = planner.decide("sheet", place, () => ({
    hasTags: hasTags(cells),
    ...detectSheet(cleaned(hasTags(cells)).rest, declared, part),
  }));
  const { rest, clozes } = cleaned(plan.hasTags);
  const [text, { delimiter }] = [dropBullets(rest, plan), plan];
  const sheet: Tables =
    plan.form === "table"
      ? tablesOfSections(
          parseRows(text, delimiter, warn).map(clean),
          names,
          delimiter,
          areCells && delimiter === "\t",
          part,
        )
      : { tables: tablesOfForm(text, plan, part), about: { format: "text" } };
  if (clozes.length === 0) return sheet;
  const gaps = { place, rows: clozes, columns: { clue: 0, puzzle: 1 }, isFixed: true };
  return { ...sheet, tables: [...sheet.tables, gaps], isMixed: true };
}

/** `format` is that of the workbook or document that the text came from. */
export function sheetsOfText(
  text: string,
  options: LoadOptions,
  planner: Planner,
  report: Report,
  format?: string,
): Workbook {
  // A puzzle takes at most two lines, its own and its clue's.
  if (hasMoreLinesThan(listLimits.puzzles * 2 + 20, text)) throw tooManyPuzzles();
  const all = splitSheets(text);
  const names = all.flatMap(({ name }) => name || []);
  const chosen = chooseSheets(all, otherSheets(all), options, planner, report);
  function locate(line: number): Place {
    const sheet = format && all.findLast(({ offset }) => offset < line);
    return sheet && sheet.name
      ? { line: line - sheet.offset, sheet: sheet.name }
      : { line: Math.max(1, line) };
  }
  const sheets = chosen.map(({ name, text, offset }) => {
    const warn: Warn = (warning, line, ...others) => report.warn(warning, locate(offset + line), ...others);
    return {
      heading: isUnnamed(name) ? "" : name,
      offset,
      ...tablesOfSheet(text, name !== "", { planner, place: name, options, warn }),
    };
  });
  const about = {
    format,
    sheets: names.length > 0 ? names : undefined,
    sheetsRead: chosen.map(({ name }) => name),
  };
  return { sheets, locate, about, usual: { format: "text", separator: "none" } };
}
