import { note } from "../text/note";
import { refuseOtherKinds } from "./bytes/binary";
import { decode } from "./bytes/decode";
import type { guessEncoding } from "./bytes/guess-encoding";
import { bytesOf, isZip } from "./bytes/utf-8";
import { Refusal, type Report } from "./diagnostics";
import type { Opened, Reading } from "./entries";
import { findForm, plainText } from "./find-form";
import { guessLanguage } from "./guess-language";
import { readJson } from "./json/read";
import { mayHoldEntities, openJsonText, readValid } from "./json/strict-peril";
import { listLimits } from "./limits";
import { refuseIfLarge, tooManyPuzzles } from "./past-limits";
import type { readOffice } from "./office/read";
import { checkOptions, type LoadOptions } from "./options";
import { polish } from "./polish";
import { readText } from "./read-text";

/** The large parts, which a page fetches only for a file that needs them. */
export interface Unpackers {
  guessEncoding: typeof guessEncoding;
  readOffice: typeof readOffice;
}

interface Unpacked {
  text: string;
  encoding?: string;
  /** That of a workbook or a document. */
  format?: string;
}

/** A source as text. An object has none. */
export function unpack(
  source: unknown,
  options: LoadOptions,
  report: Report,
  unpackers: Unpackers,
): Unpacked | undefined {
  checkOptions(options);
  if (typeof source === "string") {
    refuseIfLarge(source.length);
    return { text: plainText(source) };
  }
  if (typeof source !== "object" || source === null)
    throw new Refusal(note("invalid-source", "A puzzle file must be given as text, bytes or an object."));
  const bytes = bytesOf(source);
  if (!bytes) return undefined;
  refuseIfLarge(bytes.length);
  if (!isZip(bytes)) refuseOtherKinds(String.fromCharCode(...bytes.subarray(0, 1024)));
  const unpacked = isZip(bytes)
    ? unpackers.readOffice(bytes)
    : decode(bytes, options, report, unpackers.guessEncoding);
  return { ...unpacked, text: plainText(unpacked.text) };
}

function openJsonValue(value: object): Opened {
  const valid = readValid(value);
  return valid ? { form: "peril", reading: { ...valid, locate: () => ({}) } } : { form: "value", value };
}

function readOpened(opened: Opened, options: LoadOptions, report: Report): Reading {
  return opened.form === "peril" ? opened.reading : readJson(opened, options, report);
}

export function readUnpacked(
  { text: whole, encoding, format }: Unpacked,
  options: LoadOptions,
  report: Report,
): Reading {
  const { text, isJson } = format ? { text: whole, isJson: false } : findForm(whole, options.name, report);
  const reading = isJson
    ? readOpened(openJsonText(text), options, report)
    : readText(text, options, report, format);
  if (reading.entries.length > listLimits.puzzles) throw tooManyPuzzles();
  if (reading.format !== "peril" || mayHoldEntities(text)) polish(reading);
  return { ...reading, encoding, guessedLanguage: guessLanguage(reading).code };
}

/** The one reader, behind every game's. The content decides the form. It throws a `Refusal`. */
export function readEntries(
  source: unknown,
  options: LoadOptions,
  report: Report,
  unpackers: Unpackers,
): Reading {
  const unpacked = unpack(source, options, report, unpackers);
  if (unpacked) return readUnpacked(unpacked, options, report);
  const reading = readOpened(openJsonValue(source as object), options, report);
  if (reading.entries.length > listLimits.puzzles) throw tooManyPuzzles();
  return { ...polish(reading), guessedLanguage: guessLanguage(reading).code };
}
