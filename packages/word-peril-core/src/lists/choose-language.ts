import { findLanguage, languageOf, type Language } from "../text/languages";
import { note } from "../text/note";
import type { Report } from "./diagnostics";
import type { Detected, Found, Reading } from "./entries";

export function chooseLanguage(found: Found, report: Report): Language {
  const tag = found.language;
  const named = tag ? findLanguage(tag) : undefined;
  const language = named ?? languageOf(found.guessedLanguage);
  if (tag && !named)
    report.warn(
      note("unknown-language", 'There is no alphabet for the language "{tag}". That of "{used}" is used.', {
        tag,
        used: language.code,
      }),
    );
  return language;
}

export function detectedIn(reading: Reading, { code }: Language): Detected {
  const { format, encoding, separator, header, clueColumn, puzzleColumn, sheets } = reading;
  const guesses = Object.entries({ encoding, separator, header, clueColumn, puzzleColumn, sheets });
  return {
    format,
    language: code,
    ...Object.fromEntries(guesses.filter(([, value]) => value !== undefined)),
  };
}
