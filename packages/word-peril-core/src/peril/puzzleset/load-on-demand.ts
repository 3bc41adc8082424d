import { failure, Refusal, Report } from "../../lists/diagnostics";
import { checkOptions, type LoadOptions } from "../../lists/options";
import { openSource } from "../../lists/read-source";
import { resultOf } from "./load-result";
import type { LoadResult } from "./puzzleset";

function unavailable(error: unknown): never {
  throw new Refusal(
    "fetch-failed",
    `The reader for this kind of file cannot be fetched. Check the connection and reload the page. (${String(error)})`,
  );
}

/** Gives what `loadPuzzleset` gives, but lets a bundler leave each reader out of a page until a file needs it. */
export async function loadPuzzlesetOnDemand(
  source: string | Uint8Array | object,
  options?: LoadOptions,
): Promise<LoadResult> {
  const report = new Report();
  try {
    checkOptions((options ??= {}));
    const opened = openSource(source, options, report);
    const reading =
      opened.form === "peril"
        ? opened.reading
        : opened.form === "text"
          ? (await import("../../lists/read-text").catch(unavailable)).readText(opened, options, report)
          : (await import("../../lists/json/read").catch(unavailable)).readJson(opened, options, report);
    return resultOf(reading, opened.encoding, options, report);
  } catch (error) {
    return { ok: false, diagnostics: failure(error, report) };
  }
}
