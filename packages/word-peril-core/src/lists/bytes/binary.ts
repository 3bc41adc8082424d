import { Refusal } from "../diagnostics";

const pasteInstead = "Copy its cells or text and paste them into the list editor, or save it as CSV.";

const kinds: [start: RegExp, code: string, message: string][] = [
  [
    /^PK[^ -~]{2}/,
    "office-file",
    `This is a spreadsheet, document or archive (such as .xlsx, .ods or .docx), which cannot be read. ${pasteInstead}`,
  ],
  [
    /^(ÐÏ.à¡±|\{\\rtf)/s,
    "office-file",
    `This is an .xls, .doc or .rtf file, which cannot be read. ${pasteInstead}`,
  ],
  [
    /^%PDF-/,
    "binary-file",
    "This is a PDF, not a puzzle list. Copy its text and paste it into the list editor.",
  ],
  [
    /^(.PNG\r?\n[^ -~]|ÿØÿ|GIF8[79]a|RIFF....WEBP|\s*<svg\b)/s,
    "binary-file",
    "This is a picture, not a puzzle list.",
  ],
  [
    /^\s*(<!doctype|<!--|<(html|head|body|meta|title|script|div|table|h1|p|br)[\s>])/i,
    "web-page",
    "This is a web page, not a puzzle list. Check the address, or download the raw file.",
  ],
  [/^\s*<\?xml/, "web-page", `This is a web page or an XML file, not a puzzle list. ${pasteInstead}`],
];

/** Refuses a file by its first characters. Bytes are given as one character each. */
export function refuseOtherKinds(start: string): void {
  for (const [pattern, code, message] of kinds)
    if (pattern.test(start)) throw new Refusal(code, message, { line: 1, column: 1 });
}

export function refuseBinary(text: string): void {
  const start = text.slice(0, 4096);
  refuseOtherKinds(start);
  // Escape is left out of the count: text copied from a terminal is full of it.
  // eslint-disable-next-line no-control-regex
  const odd = start.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (odd > 3 && odd > start.length / 25)
    throw new Refusal("binary-file", "This is a binary file, not text. Save the list as CSV or plain text.");
}
