import { defaultBoard, isBoard } from "../../board/board";
import { limits } from "../../limits";
import { asUtf8, bytesOf, isZip } from "../../lists/bytes/utf-8";
import { failure, Report } from "../../lists/diagnostics";
import type { Reading, Warn } from "../../lists/entries";
import { mayHoldEntities, openJsonText } from "../../lists/json/strict-peril";
import type { LoadOptions } from "../../lists/options";
import { isYamlName } from "../../lists/title";
import type { Unpackers } from "../../lists/unpackers";
import { fetchPart } from "../../session/list-source";
import { findLanguage } from "../../text/languages";
import { isText } from "../../type-guards";
import { resultOf } from "./load-result";
import type { LoadResult } from "./puzzleset";

async function read(source: unknown, options: LoadOptions, report: Report): Promise<Reading> {
  const bytes = bytesOf(source);
  const text = bytes && bytes.length <= limits.fileBytes ? asUtf8(bytes) : undefined;
  const { name = "", board = defaultBoard, ...others } = options;
  // A valid .peril file with no special options is read here, without fetching the full reader.
  const isPlain =
    text &&
    isText(name) &&
    !isYamlName(name) &&
    isBoard(board) &&
    Object.keys(others).length === 0 &&
    !/\r(?!\n)/.test(text) &&
    !/"\$(dates|pictures)"/.test(text) &&
    !mayHoldEntities(text);
  const opened = isPlain && openJsonText(text);
  if (opened && opened.form === "peril") {
    const guesser = /[^\s -~]|\\u/.test(text)
      ? await fetchPart(import("../../lists/detect/language"))
      : undefined;
    const { reading } = opened;
    const isNamed = findLanguage(reading.language ?? "");
    const warn: Warn = (doubt, at, ...others) => report.warn(doubt, reading.locate(at), ...others);
    report.example = reading.entries[0];
    return {
      ...reading,
      encoding: "utf-8",
      guessedLanguage: isNamed ? undefined : guesser?.detectLanguage(reading, warn),
    };
  }
  const [{ ParsedList }, unpacker, yaml] = await fetchPart(
    Promise.all([
      import("../../lists/read"),
      bytes && isZip(bytes)
        ? import("../../lists/office/read")
        : bytes && text === undefined
          ? import("../../lists/bytes/guess-encoding")
          : {},
      isYamlName(name) ? import("../../lists/yaml") : {},
    ]),
  );
  return new ParsedList(source, options, { ...unpacker, ...yaml } as Unpackers).into(report);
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
