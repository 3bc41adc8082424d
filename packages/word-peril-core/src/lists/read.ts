import { findLanguage } from "../text/languages";
import { note } from "../text/note";
import { applyEntries } from "./apply/entries";
import { refuseOtherKinds } from "./bytes/binary";
import { decode } from "./bytes/decode";
import { bytesOf, isZip } from "./bytes/utf-8";
import { checkOptions } from "./check-options";
import { readDates } from "./dates";
import { detectEntries } from "./detect/entries";
import { detectLanguage } from "./detect/language";
import { Refusal, Report } from "./diagnostics";
import type { Opened, Reading, Warn } from "./entries";
import { readExact } from "./exact";
import { findForm, plainText } from "./find-form";
import type { Workbook } from "./grid/table";
import { mayHoldEntities, openJsonText, readValid } from "./json/strict-peril";
import { listLimits } from "./limits";
import type { LoadOptions } from "./options";
import { takeOptions } from "./options-line";
import { refuseIfLarge, tooManyPuzzles } from "./past-limits";
import { readPictures } from "./pictures";
import { Planner } from "./planner";
import { readSheets } from "./read-sheets";
import { sheetsOfJson } from "./sheets/from-json";
import { sheetsOfText } from "./sheets/from-text";
import { isYamlName } from "./title";
import type { Unpackers } from "./unpackers";

interface Unpacked {
  text: string;
  encoding?: string;
  /** Set if the text was converted from a workbook, a document or YAML. */
  format?: string;
}

/** Converts a source to text. Returns undefined for a source that is already a parsed object. */
function unpack(
  source: unknown,
  options: LoadOptions,
  report: Report,
  unpackers: Unpackers,
): Unpacked | undefined {
  checkOptions(options);
  const unpacked = textOf(source, options, report, unpackers);
  return unpacked && isYamlName(options.name) && !unpacked.format
    ? { ...unpacked, text: unpackers.readYaml(unpacked.text, report), format: "yaml" }
    : unpacked;
}

function textOf(
  source: unknown,
  options: LoadOptions,
  report: Report,
  unpackers: Unpackers,
): Unpacked | undefined {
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
    ? unpackers.readOffice(bytes, report)
    : decode(bytes, options, report, unpackers.guessEncodings);
  return { ...unpacked, text: plainText(unpacked.text) };
}

function openJsonValue(value: object): Opened {
  const valid = readValid(value);
  return valid ? { form: "peril", reading: { ...valid, locate: () => ({}) } } : { form: "value", value };
}

function readForm(
  source: object | undefined,
  unpacked: Unpacked | undefined,
  options: LoadOptions,
  planner: Planner,
  report: Report,
): Reading {
  const read = (workbook: Workbook): Reading => readSheets(workbook, options, planner, report);
  const readOpened = (opened: Opened): Reading =>
    opened.form === "peril" ? opened.reading : read(sheetsOfJson(opened, options, planner, report));
  if (!unpacked) return readOpened(openJsonValue(source!));
  const { text: whole, format } = unpacked;

  if (format === "yaml") return readOpened({ form: "json", text: whole, isStrict: true, format });
  const { text, isJson } = format
    ? { text: whole, isJson: false }
    : findForm(whole, options.name, planner.isVersion1, report);
  return isJson ? readOpened(openJsonText(text)) : read(sheetsOfText(text, options, planner, report, format));
}

function readUnpacked(
  source: unknown,
  unpacked: Unpacked | undefined,
  given: LoadOptions,
  report: Report,
): Reading {
  const { text, options } = takeOptions(unpacked?.text ?? "", given);
  const planner = new Planner(options);
  const exact = readExact(text);
  const reading =
    exact ?? readForm(source as object, unpacked && { ...unpacked, text }, options, planner, report);
  if (reading.entries.length > listLimits.puzzles) throw tooManyPuzzles();
  const warn: Warn = (warning, at, ...others) => report.warn(warning, reading.locate(at), ...others);
  readDates(reading, planner, warn);
  readPictures(reading, warn);
  const isPeril = reading.format === "peril";
  const plan = exact ? undefined : planner.decide("entries", "", () => detectEntries(reading, options, warn));
  if (plan && (!isPeril || !unpacked || mayHoldEntities(text))) applyEntries(reading, plan, warn);
  // A language that is asked for overrides a record's own, as it does the file's.
  if (options.language) for (const entry of reading.entries) if (entry.language) entry.language = undefined;
  const language = options.language || reading.language;
  const isNamed = language && findLanguage(language);
  report.example = reading.entries[0];
  return {
    ...reading,
    language,
    encoding: unpacked?.encoding,
    role: plan?.areHeadings ? "heading" : undefined,
    guessedLanguage: isNamed
      ? undefined
      : planner.decide("language", "", () => detectLanguage(reading, warn)),
    plan: exact ? undefined : planner.plan,
  };
}

/** A source that has been read, or refused. Each game can take it in place of the source, so that a file is parsed once. */
export class ParsedList {
  /** The source as text that gives the same list. */
  readonly text: string | undefined;
  readonly reading: Reading | undefined;
  readonly #report = new Report();
  readonly #error: unknown;

  /** Decodes the source and reads its entries, guessing whatever `options.plan` does not settle. */
  constructor(source: unknown, options: LoadOptions, unpackers: Unpackers, onWarning?: Report["onWarning"]) {
    this.#report.onWarning = onWarning;
    try {
      const unpacked = unpack(source, options, this.#report, unpackers);
      this.text = unpacked?.text;
      this.reading = readUnpacked(source, unpacked, options, this.#report);
    } catch (error) {
      this.#error = error;
    }
  }

  /**
   * Copies the warnings into `report` and returns the reading. Throws the error if reading failed.
   */
  into(report: Report): Reading {
    report.follow(this.#report);
    if (!this.reading) throw this.#error;
    return this.reading;
  }
}
