import { asUtf8, bytesOf, isZip } from "../../lists/bytes/utf-8";
import { failure, Refusal, Report } from "../../lists/diagnostics";
import type { Reading } from "../../lists/entries";
import { mayHoldEntities, openJsonText } from "../../lists/json/strict-peril";
import { refuseIfLarge } from "../../lists/limits";
import { checkOptions, type LoadOptions } from "../../lists/options";
import type { Unpackers } from "../../lists/read";
import { note } from "../../text/note";
import { resultOf } from "./load-result";
import type { LoadResult } from "./puzzleset";

function unavailable(): never {
  throw new Refusal(
    note(
      "fetch-failed/reader",
      "The reader for this kind of file cannot be fetched. Check the connection and reload the page.",
    ),
  );
}

async function read(source: unknown, options: LoadOptions, report: Report): Promise<Reading> {
  const bytes = bytesOf(source);
  refuseIfLarge(bytes?.length ?? 0);
  const text = bytes && asUtf8(bytes);
  // Valid .peril, with line ends that need no mending, needs nothing more than is here.
  const opened =
    text && !options.encoding && !/\r(?!\n)/.test(text) && !mayHoldEntities(text) && openJsonText(text);
  if (opened && opened.form === "peril") return { ...opened.reading, encoding: "utf-8" };
  const [{ readEntries }, unpackers] = await Promise.all([
    import("../../lists/read"),
    bytes && isZip(bytes)
      ? import("../../lists/office/read")
      : bytes && text === undefined
        ? import("../../lists/bytes/guess-encoding")
        : {},
  ]).catch(unavailable);
  return readEntries(source, options, report, unpackers as Unpackers);
}

/** Gives what `loadPuzzleset` gives, but lets a bundler leave each reader out of a page until a file needs it. */
export async function loadPuzzlesetOnDemand(
  source: string | Uint8Array | object,
  options?: LoadOptions,
): Promise<LoadResult> {
  const report = new Report();
  try {
    checkOptions((options ??= {}));
    return resultOf(await read(source, options, report), options, report);
  } catch (error) {
    return { ok: false, diagnostics: failure(error, report) };
  }
}
