import { Parser } from "saxen";
import { damaged } from "./damaged";

export type Attribute = (name: string) => string | undefined;

/** Names are given without their prefixes, which programs choose for themselves. */
export interface XmlHandlers {
  open?(name: string, attribute: Attribute, parent: string | undefined): void;
  close?(name: string): void;
  text?(text: string, parent: string | undefined): void;
  /** Elements to pass over, with all that is in them. */
  skip?: readonly string[];
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Decodes references above U+FFFF, such as emoji, because the parser would cut them to 16 bits. */
const withWideCharacters = (raw: string): string =>
  raw.replace(/&#(x[\da-f]{5,6}|\d{5,7});/gi, (reference, digits: string) => {
    const code = Number(digits.replace(/x/i, "0x"));
    return code > 0xffff && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });

export function walkXml(xml: string | undefined, { open, close, text, skip = [] }: XmlHandlers): void {
  if (xml === undefined) return;
  const parser = new Parser();
  const path: string[] = [];
  let skipped = 0;
  parser.on("openTag", (tag, attributes, decode) => {
    const name = local(tag);
    if (skipped > 0 || skip.includes(name)) return void skipped++;
    const attribute: Attribute = (wanted) => {
      const all = attributes();
      for (const each in all) if (local(each) === wanted) return decode(withWideCharacters(all[each]!));
      return undefined;
    };
    open?.(name, attribute, path.at(-1));
    path.push(name);
  });
  parser.on("closeTag", () => {
    if (skipped > 0) return void skipped--;
    const name = path.pop()!;
    close?.(name);
  });
  parser.on("text", (raw, decode) => skipped || text?.(decode!(withWideCharacters(raw)), path.at(-1)));
  parser.on("cdata", (raw) => skipped || text?.(raw, path.at(-1)));
  parser.on("error", () => {
    throw damaged();
  });
  parser.parse(xml);
}
