import { note } from "../../text/note";
import { Refusal, type Report } from "../diagnostics";
import type { ListOptions } from "../options";
import type { guessEncodings } from "./guess-encoding";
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
  { encoding }: ListOptions,
  report: Report,
  guess: typeof guessEncodings,
): Decoded {
  if (encoding) return decodeAs(encoding, bytes);
  const text = asUtf8(bytes);
  if (text !== undefined) return { text, encoding: "utf-8" };
  const [best = "windows-1252", ...others] = guess(bytes);
  const decoded = decodeAs(best, bytes);
  // chardet needs many words to tell the Latin code pages apart.
  const labels = [
    "windows-1252",
    "windows-1250",
    ...others.map((other) => decodeAs(other, bytes.subarray(0, 0)).encoding),
  ];
  const likely = [...new Set(labels)].filter((label) => label !== decoded.encoding).slice(0, 3);
  const name = decoded.encoding.replace(/^w/, "W");
  if (!name.startsWith("utf"))
    report.warn(
      note(
        "assumed-encoding",
        "The file is not UTF-8. It was read as {encoding}; if letters look wrong, choose another encoding.",
        { encoding: name },
      ),
      undefined,
      ...likely.map((encoding) => ({ encoding })),
    );
  return decoded;
}
