// Reads every form's tables in one way: detect a plan for each, and apply it.
import { applyTable, gridOf } from "./apply/table";
import { detectTable, fitsTable, planOfForm } from "./detect/table";
import type { Report } from "./diagnostics";
import type { Entry, Found, Grid, Reading, Warn } from "./entries";
import type { Table, Workbook } from "./grid/table";
import { choosesColumns, type LoadOptions } from "./options";
import type { TablePlan } from "./plan";
import type { Part, Planner } from "./planner";

function planOf(table: Table, part: Part): TablePlan {
  const { planner, place, options } = part;
  if (table.columns && (table.isFixed || !choosesColumns(options))) return planOfForm(table, part);
  return planner.decide(
    "table",
    place,
    () => detectTable(table, part),
    (kept) => fitsTable(table, kept, part),
  );
}

export function readSheets(
  { sheets, locate, about, usual }: Workbook,
  given: LoadOptions,
  planner: Planner,
  report: Report,
): Reading {
  const facts: Partial<Found>[] = [about];
  let grid: Grid | undefined;
  const entries = sheets.flatMap(({ heading, offset, tables, isMixed, about = {} }) => {
    const warn: Warn = (warning, at, ...others) => report.warn(warning, locate(offset + at), ...others);
    facts.push(about);
    const read = tables.flatMap((table): Entry[] => {
      const { rows, place, options = given, about = {}, isFixed, shape } = table;
      const plan = rows.length > 0 ? planOf(table, { planner, place, options, warn }) : undefined;
      const { entries, ...found } = plan ? applyTable(table, plan, warn) : { entries: [] };
      if (plan && (shape || !isFixed)) grid ??= { ...gridOf(table, plan), ...shape };
      facts.push(about, found);
      return entries;
    });
    for (const entry of read) {
      entry.at += offset;
      if (heading && !entry.clue) Object.assign(entry, { clue: heading, role: "heading" });
    }
    return isMixed ? read.sort((a, b) => a.at - b.at) : read;
  });
  // Each fact comes from the first part that has it.
  const known = facts.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  return { ...usual, ...Object.fromEntries(known.reverse()), entries, grid, locate };
}
