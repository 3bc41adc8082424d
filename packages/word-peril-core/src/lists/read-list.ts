import { chooseLanguage, detectedIn } from "./choose-language";
import { failure, Report, type Diagnostic } from "./diagnostics";
import type { Detected, Entry, ListEntry, Reading } from "./entries";
import type { LoadOptions } from "./options";
import { ParsedList } from "./read";
import { unpackers } from "./unpackers";

/**
 * A list as it was read, before any game's rules apply. If reading failed, `detected` is missing
 * and the first diagnostic is the error.
 */
export interface ListResult {
  /**
   * The source as text that gives the same list. A workbook becomes tab-separated cells, with each
   * sheet under `#sheet: NAME`.
   */
  text?: string;
  title?: string;
  entries: (ListEntry & { line?: number })[];
  detected?: Detected;
  /** Every guess that was made. Pass it back as the `plan` option to read with no new guesses. */
  plan?: object;
  diagnostics: Diagnostic[];
}

/** Parses a source once. Every game's reader accepts the result in place of a source. */
export const parseList = (
  source: unknown,
  options: LoadOptions,
  onWarning?: Report["onWarning"],
): ParsedList =>
  source instanceof ParsedList ? source : new ParsedList(source, options, unpackers, onWarning);

/** A reading's entries, each with its role. */
export const entriesOf = ({ entries, role }: Reading): Entry[] =>
  role ? entries.map((entry) => (entry.clue && !entry.role ? { ...entry, role } : entry)) : entries;

export function listResultOf(parsed: ParsedList): ListResult {
  const [report, { text }] = [new Report(), parsed];
  try {
    const reading = parsed.into(report);
    const detected = detectedIn(reading, chooseLanguage(reading, report));
    const entries = entriesOf(reading).map(({ at, ...entry }) => ({
      ...entry,
      line: reading.locate(at).line,
    }));
    return {
      text,
      title: reading.title,
      entries,
      detected,
      plan: reading.plan,
      diagnostics: report.diagnostics(),
    };
  } catch (error) {
    return { text, entries: [], diagnostics: failure(error, report) };
  }
}

/** Reads a list into its entries as they were written. It never throws on bad input. */
export function readList(source: string | Uint8Array, options: LoadOptions = {}): ListResult {
  return listResultOf(parseList(source, options));
}
