import { findLanguage } from "../../text/languages";
import { quote } from "../../text/quote";
import { Refusal, type Report } from "../diagnostics";
import type { LoadOptions } from "../options";
import { countOf } from "../places";
import { refuseBinary, refuseOtherKinds } from "./binary";
import { decodeWith, guessCodePage } from "./code-pages";

function markedEncoding(start: string): string | undefined {
  if (start.startsWith("\xff\xfe\0\0") || start.startsWith("\0\0\xfe\xff")) {
    throw new Refusal("unknown-encoding", "The file is UTF-32, which cannot be read. Save it as UTF-8.");
  }
  if (start.startsWith("\xef\xbb\xbf")) return "utf-8";
  return start.startsWith("\xff\xfe") ? "utf-16le" : start.startsWith("\xfe\xff") ? "utf-16be" : undefined;
}

/** In UTF-16, every other byte of Latin, Greek or Cyrillic text is below 5. */
function unmarkedUtf16(start: Uint8Array): string | undefined {
  const low = [0, 1].map(
    (side) => start.filter((byte, index) => index % 2 === side && byte < 5).length / (start.length / 2),
  );
  if (low[1]! > 0.7 && low[0]! < 0.3) return "utf-16le";
  return low[0]! > 0.7 && low[1]! < 0.3 ? "utf-16be" : undefined;
}

function decodeAs(label: string, bytes: Uint8Array): { text: string; encoding: string } {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch {
    throw new Refusal("unknown-encoding", `There is no encoding ${quote(label)}. Try utf-8 or windows-1252.`);
  }
  return { text: decodeWith(decoder, bytes), encoding: decoder.encoding };
}

/** UTF-8 with a few bad bytes is still UTF-8: only the puzzles that hold them are lost. */
function isMostlyUtf8(text: string, bytes: Uint8Array): boolean {
  const first = text.indexOf("\ufffd");
  if (first < 0) return true;
  const sample = text.slice(Math.max(0, first - 50_000), first + 50_000);
  const bad = countOf("\ufffd", sample);
  const good = (sample.match(/[^ -~\s]/g)?.length ?? 0) - bad;
  const isWrittenOut = bytes.some(
    (byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd,
  );
  return good > bad || isWrittenOut;
}

export function decode(
  bytes: Uint8Array,
  options: LoadOptions,
  report: Report,
): { text: string; encoding: string } {
  const start = bytes.subarray(0, 1024);
  const asCharacters = String.fromCharCode(...start);
  refuseOtherKinds(asCharacters);
  const known = options.encoding || (markedEncoding(asCharacters) ?? unmarkedUtf16(start));
  if (!known) refuseBinary(asCharacters);
  const decoded = decodeAs(known ?? "utf-8", bytes);
  if (known || isMostlyUtf8(decoded.text, bytes)) return decoded;

  const language = options.language ?? /"\$language"\s*:\s*"(\w+)/.exec(decoded.text)?.[1];
  const encoding = guessCodePage(bytes, findLanguage(language === "en" ? "" : (language ?? ""))?.code);
  report.warn(
    "guessed-encoding",
    `The file is not UTF-8. It was read as ${encoding.replace("w", "W")}; if letters look wrong, save it as UTF-8.`,
  );
  return decodeAs(encoding, bytes);
}
