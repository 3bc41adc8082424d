import { analyse } from "chardet";

// Lists come from Windows, whose code page goes by the language.
const codePages: Record<string, number> = {
  en: 1252,
  es: 1252,
  de: 1252,
  fr: 1252,
  it: 1252,
  pt: 1252,
  nl: 1252,
  id: 1252,
  sv: 1252,
  da: 1252,
  no: 1252,
  pl: 1250,
  ru: 1251,
  uk: 1251,
  el: 1253,
  tr: 1254,
};

/** The encoding of bytes that are not valid UTF-8. A language that is known counts for more than a guess at one. */
export function guessEncoding(bytes: Uint8Array, language = ""): string {
  const guesses = analyse(bytes.subarray(0, 200_000));
  const best =
    // A stray byte cuts chardet's score for UTF-8 to 25, below wrong guesses. With no sign of UTF-8 it is 10 at most.
    guesses.find(({ name, confidence }) => name === "UTF-8" && confidence > 10) ??
    guesses.find(({ name, lang = "" }) => name.startsWith("UTF") || lang in codePages);
  if (best?.name.startsWith("UTF")) return best.name;
  return `windows-${codePages[language] ?? codePages[best?.lang ?? "en"]}`;
}
