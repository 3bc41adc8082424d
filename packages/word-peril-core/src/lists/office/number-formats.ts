import ssf from "ssf";

// The default date format depends on the user's country, which the file does not say, so use ISO.
const dateNF = "yyyy-mm-dd";
// Windows' numbers for the languages, which a format gives as in `[$-407]`.
const languages: Record<number, string> = {
  0x07: "de",
  0x0a: "es",
  0x0c: "fr",
  0x10: "it",
  0x13: "nl",
  0x16: "pt",
  0x21: "id",
};

const namesByLanguage = new Map<string, Map<string, string>>();

/** Maps English month and day names to a language's. It is cached, as every date cell needs it. */
function namesIn(language: string): Map<string, string> {
  if (namesByLanguage.has(language)) return namesByLanguage.get(language)!;
  const names = new Map<string, string>();
  for (const style of ["short", "long"] as const)
    for (let step = 0; step < 12; step++)
      for (const [part, date] of [
        ["month", new Date(2000, step)],
        ["weekday", new Date(2000, 0, step)],
      ] as const)
        names.set(
          date.toLocaleString("en-US", { [part]: style }),
          date.toLocaleString(language, { [part]: style }),
        );
  namesByLanguage.set(language, names);
  return names;
}

/** Translates the English month and day names that `ssf` writes into the format's language. */
function inOwnLanguage(text: string, format: string): string {
  const language = languages[parseInt(/\[\$-([\da-f]+)\]/i.exec(format)?.[1] ?? "", 16) & 0xff];
  if (!language) return text;
  const names = namesIn(language);
  return text.replace(/\p{L}+/gu, (word) => names.get(word) ?? word);
}

/** A number as its spreadsheet shows it. */
export function shownNumber(value: number, format: string | number, date1904: boolean): string {
  // The General format depends on the column's width, so use all 15 digits instead.
  const plain = String(Number(value.toPrecision(15)));
  if (!format || /^general$/i.test(`${format}`)) return plain;
  // `ssf` takes a bare full stop in a date for a decimal point, and cannot put text beside General.
  const code =
    typeof format === "number"
      ? format
      : format.replace(/"[^"]*"|(?<=[dmy])\.|general/gi, (part) =>
          part === "." ? "\\." : part.startsWith('"') ? part : `"${plain}"`,
        );
  // Nudge the value so that 1.005 rounds up as in a spreadsheet. In binary it is just below that.
  const nudged = Number.isInteger(value) ? value : value * (1 + 2 * Number.EPSILON);
  try {
    return inOwnLanguage(ssf.format(code, nudged, { date1904, dateNF }), `${format}`)
      .trim()
      .replace(/ +/g, " ");
  } catch {
    return plain;
  }
}
