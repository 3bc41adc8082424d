import { findLanguage } from "../../text/languages";
import { note } from "../../text/note";
import { Refusal, type Report } from "../diagnostics";
import type { ListOptions } from "../options";
import type { guessEncoding } from "./guess-encoding";
import { asUtf8 } from "./utf-8";

interface Decoded {
  text: string;
  encoding: string;
}

function decodeAs(label: string, bytes: Uint8Array): Decoded {
  try {
    const decoder = new TextDecoder(label);
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
  } catch {
    throw new Refusal(
      note("unknown-encoding", 'The encoding "{label}" cannot be read. Try utf-8 or windows-1252.', {
        label,
      }),
    );
  }
}

export function decode(
  bytes: Uint8Array,
  { encoding, language }: ListOptions,
  report: Report,
  guess: typeof guessEncoding,
): Decoded {
  if (encoding) return decodeAs(encoding, bytes);
  const text = asUtf8(bytes);
  if (text !== undefined) return { text, encoding: "utf-8" };
  const code = findLanguage(language ?? "")?.code;
  const decoded = decodeAs(guess(bytes, code === "en" ? undefined : code), bytes);
  if (!decoded.encoding.startsWith("utf"))
    report.warn(
      note(
        "guessed-encoding",
        "The file is not UTF-8. It was read as {encoding}; if letters look wrong, choose another encoding.",
        { encoding: decoded.encoding.replace("w", "W") },
      ),
    );
  return decoded;
}
