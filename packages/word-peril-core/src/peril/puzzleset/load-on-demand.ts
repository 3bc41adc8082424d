import { defaultBoard, isBoard } from "../../board/board";
import { limits } from "../../limits";
import { asUtf8, bytesOf, isZip } from "../../lists/bytes/utf-8";
import { failure, Refusal, Report } from "../../lists/diagnostics";
import type { Reading } from "../../lists/entries";
import { mayHoldEntities, openJsonText } from "../../lists/json/strict-peril";
import type { LoadOptions } from "../../lists/options";
import type { Unpackers } from "../../lists/read";
import { note } from "../../text/note";
import { isText } from "../../type-guards";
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
  const text = bytes && bytes.length <= limits.fileBytes ? asUtf8(bytes) : undefined;
  const { name = "", board = defaultBoard, ...others } = options;
  // Valid .peril, with nothing to mend and no guess to override, needs no more than is here.
  const isPlain =
    text &&
    isText(name) &&
    isBoard(board) &&
    Object.keys(others).length === 0 &&
    !/\r(?!\n)/.test(text) &&
    !mayHoldEntities(text);
  const opened = isPlain && openJsonText(text);
  if (opened && opened.form === "peril") {
    const guesser = /[^\s -~]|\\u/.test(text)
      ? await import("../../lists/guess-language").catch(unavailable)
      : undefined;
    return {
      ...opened.reading,
      encoding: "utf-8",
      guessedLanguage: guesser?.guessLanguage(opened.reading).code,
    };
  }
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
    options ??= {};
    return resultOf(await read(source, options, report), options, report);
  } catch (error) {
    return { ok: false, diagnostics: failure(error, report) };
  }
}
