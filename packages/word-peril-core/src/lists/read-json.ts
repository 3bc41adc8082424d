import { matchesMoreThan } from "./count-matches";
import type { Place, Report } from "./diagnostics";
import type { OpenedJson, Reading, Warn } from "./entries";
import { listLimits } from "./limits";
import { choosesColumns, type LoadOptions } from "./options";
import { tooManyPuzzles } from "./past-limits";
import { createLocator } from "./places";
import type { Planner } from "./planner";
import { readTable } from "./read-sheet";
import { type ReadRows, readShapes } from "./detect/json-shapes";
import { parseJson } from "./json/parse";
import { treeOfValue } from "./json/tree";

const betweenRecords = /\}\s{0,99},?\s{0,99}\{/g;

/** Reads JSON that has mistakes, or is not in the .peril shape. */
export function readJson(
  opened: OpenedJson,
  options: LoadOptions,
  planner: Planner,
  report: Report,
): Reading {
  // JSON converted from YAML has different line numbers from the file, so report none.
  const locate =
    opened.form === "json" && opened.format !== "yaml" ? createLocator(opened.text) : (): Place => ({});
  const warn: Warn = (warning, at, ...others) => report.warn(warning, locate(at), ...others);
  const readRows: ReadRows = (rows, names) =>
    readTable({ rows, names, isData: true }, { planner, place: names?.join() ?? "rows", options, warn });
  const how = {
    isVersion1: planner.isVersion1,
    hasColumns: !planner.isVersion1 && choosesColumns(options),
  };
  if (opened.form === "value")
    return { ...readShapes([treeOfValue(opened.value)], warn, readRows, how), format: "json", locate };
  const { text, isStrict, format } = opened;
  if (matchesMoreThan(listLimits.puzzles - 1, betweenRecords, text)) throw tooManyPuzzles();
  return { ...readShapes(parseJson(text, warn, locate, isStrict), warn, readRows, how), format, locate };
}
