import { failure, Report } from "../../lists/diagnostics";
import { readJson } from "../../lists/json/read";
import { checkOptions, type LoadOptions } from "../../lists/options";
import { openSource } from "../../lists/read-source";
import { readText } from "../../lists/read-text";
import { resultOf } from "./load-result";
import type { LoadResult } from "./puzzleset";

/** Reads a puzzle file, given as text, bytes or a parsed object. It never throws on bad input. */
export function loadPuzzleset(source: string | Uint8Array | object, options?: LoadOptions): LoadResult {
  const report = new Report();
  try {
    checkOptions((options ??= {}));
    const opened = openSource(source, options, report);
    const reading =
      opened.form === "peril"
        ? opened.reading
        : opened.form === "text"
          ? readText(opened, options, report)
          : readJson(opened, options, report);
    return resultOf(reading, opened.encoding, options, report);
  } catch (error) {
    return { ok: false, diagnostics: failure(error, report) };
  }
}
