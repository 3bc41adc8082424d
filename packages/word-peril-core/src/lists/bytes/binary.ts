import { note, type Note } from "../../text/note";
import { Refusal } from "../diagnostics";

export const lockedFile = (): Note =>
  note(
    "office-file/locked",
    "This is an old .xls or .doc file, or one locked with a password. Save it as .xlsx or .docx with no password, or paste its cells or text into the list editor.",
  );

export const otherOfficeFile = (): Note =>
  note(
    "office-file",
    "This kind of document or archive cannot be read. Paste its cells or text into the list editor, or save it as .xlsx, .docx or CSV.",
  );

const kinds: [start: RegExp, refusal: () => Note][] = [
  [/^(PK[^ -~]{2}|\{\\rtf)/, otherOfficeFile],
  [/^ÐÏ.à¡±/s, lockedFile],
  [
    /^%PDF-/,
    () =>
      note(
        "binary-file/pdf",
        "This is a PDF, not a puzzle list. Copy its text and paste it into the list editor.",
      ),
  ],
  [
    /^(.PNG\r?\n[^ -~]|ÿØÿ|GIF8[79]a|RIFF....WEBP|\s*<svg\b)/s,
    () => note("binary-file/picture", "This is a picture, not a puzzle list."),
  ],
];
const webPage = /^\s*(<!doctype|<!--|<\?xml|<(html|head|body|meta|title|script|div|table|h1|p|br)[\s>])/i;

/** Refuses a file by its first characters. Bytes are given as one character each. */
export function refuseOtherKinds(start: string): void {
  const refusal = webPage.test(start)
    ? note(
        "web-page",
        "This is a web page or an XML file, not a puzzle list. Check the address, or download the raw file.",
      )
    : kinds.find(([pattern]) => pattern.test(start))?.[1]();
  if (refusal) throw new Refusal(refusal, { line: 1, column: 1 });
}

export function refuseBinary(text: string): void {
  const start = text.slice(0, 4096);
  refuseOtherKinds(start);
  // Escape is left out of the count: text copied from a terminal is full of it.
  // eslint-disable-next-line no-control-regex
  const odd = start.match(/[\0-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  if (odd > 3 && odd > start.length / 25)
    throw new Refusal(
      note(
        "binary-file",
        "This is a binary file, or text in an encoding such as UTF-16 with no mark. Save the list as UTF-8, or name its encoding.",
      ),
    );
}
