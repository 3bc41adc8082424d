import { createScanner, type JSONScanner } from "jsonc-parser";
import { note } from "../../text/note";
import type { Warn } from "../entries";

export interface Token {
  /** "other" is a number, true, false or null. "cut" is text that the end of the file interrupts. */
  kind: "{" | "}" | "[" | "]" | "," | ":" | "text" | "other" | "cut" | "end";
  at: number;
  value: string;
}

// How far a repair looks ahead. The limit keeps the time linear on a hostile file.
const longestMend = 500;
const quotes = `"'‘’“”„«»`;
const closingDouble = /["“”»](?=\s*(?:[,:\]}[{]|\/[/*]|[.;]?\s*$)|\s+["“„])/;
const closingSingle =
  /['‘’](?=\s*(?:,\s*(?:$|['"‘“[{\]}\d]|\/[/*]|\w+\s*:)|[:\]}[{]|\/[/*]|[.;]?\s*$)|\s+['‘])/;
const literal = /^(?:true|false|null|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)$/i;
const escapes: Record<string, string> = { n: " ", t: " ", r: " " };

function unescape(raw: string): string {
  if (!raw.includes("\\")) return raw;
  return raw.replace(/\\(?:u([\da-fA-F]{4})|(["'\\/ntr]))/g, (_, hex?: string, character?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : (escapes[character!] ?? character!),
  );
}

/** JSON's tokens. The library scans what is well formed; comments and bad quotes are mended here. */
export class Tokens {
  private readonly scanner: JSONScanner;
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly warn: Warn,
  ) {
    this.scanner = createScanner(text);
  }

  /** The first character of the next token. */
  peek(): string {
    for (;;) {
      const at = (this.position = this.skipSpace(this.position));
      const character = this.text.charAt(at);
      const opener = character === "/" ? this.text.charAt(at + 1) : "";
      if (character !== "#" && opener !== "/" && opener !== "*") return character;
      const closer = opener === "*" ? "*/" : "\n";
      const end = this.text.indexOf(closer, at + 1);
      this.position = end < 0 ? this.text.length : end + closer.length;
      if (end < 0 && opener === "*")
        this.warn(
          note("cut-off/comment", "This comment is never closed, so the rest of the file was skipped."),
          at,
        );
      else this.warn(note("comment", "JSON has no comments. This one was skipped."), at);
    }
  }

  /** The character that follows the one that `peek` gave. */
  peekSecond(): string {
    return this.text.charAt(this.skipSpace(this.position + 1));
  }

  /** Whether quoted text follows on the same line. */
  isQuoteNext(after: Token): boolean {
    const next = this.peek();
    return next !== "" && quotes.includes(next) && !this.text.slice(after.at, this.position).includes("\n");
  }

  next(): Token {
    const character = this.peek();
    const at = this.position;
    switch (character) {
      case "":
        return { kind: "end", at, value: "" };
      case "{":
      case "}":
      case "[":
      case "]":
      case ",":
      case ":":
        this.position++;
        return { kind: character, at, value: character };
      case '"':
        return this.quoted(at);
      default:
        return quotes.includes(character) ? this.mendQuotes(at) : this.bare(at);
    }
  }

  private skipSpace(from: number): number {
    let at = from;
    for (
      let code = this.text.charCodeAt(at);
      code <= 32 || (code > 127 && /[\s\u200b]/.test(this.text[at]!));
    ) {
      code = this.text.charCodeAt(++at);
    }
    return at;
  }

  private quoted(at: number): Token {
    this.scanner.setPosition(at);
    this.scanner.scan();
    const end = this.scanner.getPosition();
    const after = this.text.charAt(end);
    const runsOn = after !== "," && after !== ":" && /^ *[\p{L}\p{N}]/u.test(this.text.slice(end, end + 4));
    const isBroken = runsOn || this.scanner.getTokenError();
    if (isBroken && end - at < longestMend) return this.mendQuotes(at, end);
    if (isBroken)
      this.warn(
        note("bad-quotes/long", "This long text has a bad quote or backslash, and may hold several puzzles."),
        at,
      );
    this.position = end;
    return { kind: "text", at, value: this.scanner.getTokenValue() };
  }

  private restOfLine(from: number, atLeast = 0): string {
    const ahead = this.text.slice(from, Math.max(from, atLeast) + longestMend);
    const end = ahead.indexOf("\n");
    return end < 0 ? ahead : ahead.slice(0, end);
  }

  /**
   * Reads badly quoted text. It ends at the first quote that JSON punctuation follows, or else at
   * the end of the line.
   */
  private mendQuotes(at: number, scannedTo?: number): Token {
    const line = this.restOfLine(at + 1, scannedTo);
    // Blanking escapes keeps the offsets while hiding escaped quotes.
    const plain = line.includes("\\") ? line.replace(/\\["']/g, "__") : line;
    const isSingle = "'‘’".includes(this.text[at]!);
    let end = plain.search(isSingle ? closingSingle : closingDouble);
    if (end < 0 && isSingle) end = plain.search(closingDouble);
    // In `"one, "two"` the second quote opens the next puzzle.
    const nextOpening = plain.includes('"') ? plain.search(/[,:]\s*\[?\s*"[\p{L}\p{N}]/u) : -1;
    const isUnclosed = nextOpening >= 0 && nextOpening < end && plain.slice(0, end).split('"').length === 2;
    if (end < 0 && this.skipSpace(at + 1 + line.length) >= this.text.length && !/[\]}]\s*$/.test(line)) {
      this.position = this.text.length;
      return { kind: "cut", at, value: line };
    }
    const isClosed = end >= 0 && !isUnclosed;
    if (isUnclosed) end = nextOpening;
    else if (end < 0) for (end = line.length; end > 0 && " \t,:[]{}".includes(line[end - 1]!);) end--;
    this.position = at + 1 + end + (isClosed ? 1 : 0);
    const value = unescape(line.slice(0, end));
    if (isClosed)
      this.warn(
        note(
          "bad-quotes",
          'Text needs straight double quotes, with \\ before a quote or \\ inside it. Read as "{text}".',
          { text: value },
        ),
        at,
      );
    else
      this.warn(
        note("missing-quote/closing", 'The closing quote is missing. Read as "{text}".', { text: value }),
        at,
      );
    return { kind: "text", at, value };
  }

  private bare(at: number): Token {
    const line = this.restOfLine(at);
    const stop = line.search(/[,:[\]{}"]|\s\/[/*]/);
    const word = (stop < 0 ? line : line.slice(0, stop)).trimEnd();
    this.position = at + Math.max(1, word.length);
    if (literal.test(word)) return { kind: "other", at, value: word };
    if (!/[\p{L}\p{N}]/u.test(word)) {
      const kind = word.startsWith("=") ? ":" : ",";
      this.warn(
        note("stray-character", '"{text}" does not belong here. It was read as "{mark}".', {
          text: word,
          mark: kind,
        }),
        at,
      );
      return { kind, at, value: word };
    }
    // If just the opening quote is missing, read up to the closing one, commas included.
    const firstQuote = line.indexOf('"');
    const isHalfQuoted =
      firstQuote > 0 && line.search(closingDouble) === firstQuote && !/[\s,:[{]/.test(line[firstQuote - 1]!);
    if (isHalfQuoted) this.position = at + firstQuote + 1;
    const value = isHalfQuoted ? line.slice(0, firstQuote) : word;
    if (!isHalfQuoted && this.skipSpace(this.position) >= this.text.length) return { kind: "cut", at, value };
    this.warn(
      note("missing-quote/both", 'Text needs double quotes around it. Read as "{text}".', { text: value }),
      at,
    );
    return { kind: "text", at, value };
  }
}
