import type { Language } from "./languages";

const untidyAscii = /[^ -~]|^ | $| {2}/;

/** One line of visible text: single spaces, plain quotes and dashes, NFC. */
export function tidy(text: string): string {
  if (!untidyAscii.test(text)) return text;
  return (
    text
      .replace(/[\t-\r\x85]/g, " ")
      // eslint-disable-next-line no-control-regex -- a terminal's colour codes
      .replace(/\x1b\[[\d;]{0,30}m/g, "")
      .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize("NFKC"))
      // The invisible characters after an emoji hold a family or a flag together.
      .replace(/(\p{ExtPict}\p{EComp}{0,9})|[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu, "$1")
      .replace(/\s{2,}|[^\S ]/g, " ")
      .replace(/[‘-‛′ʻʼ´]/g, "'")
      .replace(/[“-‟″]/g, '"')
      .replace(/[‐-―−]/g, "-")
      // Unicode's own limit: normalising a longer run of marks takes quadratic time.
      .replace(/(\p{M}{30})\p{M}+/gu, "$1")
      .trim()
      .normalize()
  );
}

/** Text as the game shows it. */
export function capitalise(text: string, { code }: Language): string {
  if (code !== "tr" && !untidyAscii.test(text)) return text.toUpperCase();
  // Only Turkish and Greek need their locale: Turkish dots its İ and Greek drops its accents.
  const capitals =
    code === "tr" || code === "el" ? tidy(text).toLocaleUpperCase(code) : tidy(text).toUpperCase();
  return tidy(capitals);
}
