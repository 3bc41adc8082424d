import { failure, Report } from "../../lists/diagnostics";
import type { LoadOptions } from "../../lists/options";
import { parseList } from "../../lists/read-list";
import { resultOf } from "./load-result";
import type { LoadResult } from "./puzzleset";

/** Reads a puzzle file, given as text, bytes or a parsed object. It never throws on bad input. */
export function loadPuzzleset(source: string | Uint8Array | object, options?: LoadOptions): LoadResult {
  const report = new Report();
  try {
    options ??= {};
    return resultOf(parseList(source, options).into(report), options, report);
  } catch (error) {
    return { ok: false, diagnostics: failure(error, report) };
  }
}
