import type { Diagnostic } from "../lists/diagnostics";
import type { Detected, Grid, ListEntry } from "../lists/entries";
import type { ListOptions } from "../lists/options";
import { listResultOf, parseList } from "../lists/read-list";
import { findLanguage } from "../text/languages";

/** A file or a paste, while a person checks how it is read. */
export interface ImportStep {
  /** What has been chosen so far. */
  options: ListOptions;
  /** Missing where the source has no columns to choose among. */
  grid?: Grid;
  detected?: Detected;
  /** The sheets that are read. */
  sheets: readonly string[];
  /** Its first entries as they are read now, and how many there are. */
  entries: readonly ListEntry[];
  count: number;
  diagnostics: readonly Diagnostic[];
  /** Other likely ways to read the source. Send one in a `changeImport`. */
  alternatives: readonly ListOptions[];
  /** The chosen encoding, or "". Present only while the file can be decoded again with another. */
  encoding?: string;
  /** The list that the rows can be added to. `isUsual` says whether they are added by default. */
  addsTo?: { id: string; isUsual: boolean };
}

const entriesShown = 20;

/** Other ways to read a list, from its diagnostics. `language` is listed before other languages. */
export function alternativesOf(diagnostics: readonly Diagnostic[], language = ""): ListOptions[] {
  const own = findLanguage(language)?.code;
  const all = diagnostics.flatMap(({ alternatives = [] }) => alternatives);
  const languages = all
    .filter(({ language }) => language)
    .sort((a, b) => Number(b.language === own) - Number(a.language === own));
  return [...all.filter(({ language }) => !language), ...languages.slice(0, 3)];
}

export function importStepOf(
  text: string,
  options: ListOptions,
  doubt?: Diagnostic,
  language?: string,
): ImportStep {
  const parsed = parseList(text, options);
  const { entries, detected, diagnostics: said } = listResultOf(parsed);
  const diagnostics = [...(doubt && !options.encoding ? [doubt] : []), ...said];
  const { grid, sheetsRead = [] } = parsed.reading ?? {};
  return {
    options,
    grid,
    detected,
    sheets: sheetsRead,
    entries: entries.slice(0, entriesShown),
    count: entries.length,
    diagnostics,
    alternatives: alternativesOf(diagnostics, language),
  };
}
