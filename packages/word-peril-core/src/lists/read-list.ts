import { chooseLanguage, detectedIn } from "./choose-language";
import { failure, Report, type Diagnostic } from "./diagnostics";
import type { Detected, ListEntry } from "./entries";
import type { LoadOptions } from "./options";
import { readUnpacked, unpack } from "./read";
import { unpackers } from "./unpackers";

/** A list before any game has had its say. With no `detected`, the first diagnostic is the error. */
export interface ListResult {
  /** The source as text, which reads the same. A workbook's is its pasted cells, each sheet under `#sheet: NAME`. */
  text?: string;
  title?: string;
  entries: (ListEntry & { line?: number })[];
  detected?: Detected;
  diagnostics: Diagnostic[];
}

/** Reads a list into its entries as they were written. It never throws on bad input. */
export function readList(source: string | Uint8Array, options: LoadOptions = {}): ListResult {
  const report = new Report();
  let text: string | undefined;
  try {
    const unpacked = unpack(source, options, report, unpackers) ?? { text: JSON.stringify(source) };
    text = unpacked.text;
    const reading = readUnpacked(unpacked, options, report);
    const detected = detectedIn(reading, chooseLanguage(options.language, reading, report));
    const entries = reading.entries.map(({ at, ...entry }) => ({ ...entry, line: reading.locate(at).line }));
    return { text, title: reading.title, entries, detected, diagnostics: report.diagnostics() };
  } catch (error) {
    return { text, entries: [], diagnostics: failure(error, report) };
  }
}
