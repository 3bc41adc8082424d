import type { Language } from "./languages";

const untidyAscii = /[^ -~]|^ | $| {2}/;

/** One line of visible text: single spaces, plain quotes and dashes, NFC. */
export function tidy(text: string): string {
  if (!untidyAscii.test(text)) return text;
  return text
    .replace(/[\t-\r\x85]/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/[‘-‛′ʻʼ´]/g, "'")
    .replace(/[“-‟″]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .trim()
    .normalize();
}

/** Text as the game shows it. */
export function capitalise(text: string, { code }: Language): string {
  if (code !== "tr" && !untidyAscii.test(text)) return text.toUpperCase();
  // Only these two have capitals of their own: Turkish dots its İ and Greek drops its accents.
  const capitals =
    code === "tr" || code === "el" ? tidy(text).toLocaleUpperCase(code) : tidy(text).toUpperCase();
  return tidy(capitals);
}
