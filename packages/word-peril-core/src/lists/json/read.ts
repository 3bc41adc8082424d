import type { Place, Report } from "../diagnostics";
import type { OpenedJson, Reading, Warn } from "../entries";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { LoadOptions } from "../options";
import { matchesMoreThan } from "../count-matches";
import { createLocator } from "../places";
import { readTable } from "../table/read";
import { readShapes, type ReadRows } from "./find-entries";
import { parseJson } from "./parse";
import { treeOfValue } from "./tree";

const betweenRecords = /\}\s{0,99},?\s{0,99}\{/g;

/** Reads JSON that has slips, or a shape other than .peril's. */
export function readJson(opened: OpenedJson, options: LoadOptions, report: Report): Reading {
  const locate = opened.form === "json" ? createLocator(opened.text) : (): Place => ({});
  const warn: Warn = (warning, at) => report.warn(warning, locate(at));
  const readRows: ReadRows = (rows, names) => readTable(rows, { ...options, names }, warn);
  if (opened.form === "value")
    return { ...readShapes([treeOfValue(opened.value)], warn, readRows), format: "json", locate };
  const { text, isStrict, format } = opened;
  if (matchesMoreThan(listLimits.puzzles - 1, betweenRecords, text)) throw tooManyPuzzles();
  return { ...readShapes(parseJson(text, warn, locate, isStrict), warn, readRows), format, locate };
}
